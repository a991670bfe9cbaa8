import { batching } from '@/lib/core/batch'
import { sql } from '@/lib/core/db'
import { maskSecrets } from '@/lib/core/mask'
import { singleton } from '@/lib/core/singleton'
import type { CallStatus } from '@/lib/shared/calls'

export const HOUR_MS = 3_600_000
const KEPT_BYTES = 4096

/** A row of Call. An absent key or member is an empty string, so that the hourly totals can be keyed by them. */
export type CallRecord = {
  readonly companyId: string
  readonly id: string
  readonly startedAt: number
  readonly source: string
  readonly keyId: string
  readonly memberId: string
  readonly caller: string
  readonly client: string | null
  readonly address: string | null
  readonly tool: string
  readonly status: CallStatus
  readonly durationMs: number | null
  readonly arguments: string
  readonly result: string | null
  readonly tokens: number
  readonly points: number
  readonly requestId: string
  readonly parentCallId: string | null
}

interface Write {
  readonly record: CallRecord
  /** The earlier state of the same call, which the totals already count. */
  readonly replaces: CallRecord | undefined
}

const encoder = new TextEncoder()
const scratch = new Uint8Array(KEPT_BYTES - Buffer.byteLength('…'))

/** Masks, then cuts at 4 KB. The margin keeps a secret that straddles the cut recognisable. */
export function excerpt(text: string, secrets?: RegExp): string {
  const start = text.slice(0, KEPT_BYTES + 512)
  const masked = maskSecrets(secrets ? start.replace(secrets, '***') : start).replaceAll('\0', '\uFFFD')
  if (start === text && (masked.length * 3 <= KEPT_BYTES || Buffer.byteLength(masked) <= KEPT_BYTES)) return masked
  return `${masked.slice(0, encoder.encodeInto(masked, scratch).read)}…`
}

function emptyTotal({ companyId, keyId, memberId, tool, source, id }: CallRecord, hour: number) {
  const counts = { calls: 0, errors: 0, running: 0, totalMs: 0, maxMs: 0, tokens: 0, points: 0 }
  return { companyId, hour, keyId, memberId, tool, source, ...counts, firstId: id, lastId: id }
}
type Total = ReturnType<typeof emptyTotal>

function count(total: Total, record: CallRecord, sign: 1 | -1): void {
  total.calls += sign
  if (record.status === 'running') total.running += sign
  else if (record.status !== 'success') total.errors += sign
  total.totalMs += sign * (record.durationMs ?? 0)
  total.maxMs = Math.max(total.maxMs, record.durationMs ?? 0)
  total.tokens += sign * record.tokens
  total.points += sign * record.points
  if (record.id < total.firstId) total.firstId = record.id
  if (record.id > total.lastId) total.lastId = record.id
}

function totalsOf(writes: readonly Write[]): Total[] {
  const totals = new Map<string, Total>()
  for (const { record, replaces } of writes) {
    const hour = record.startedAt - (record.startedAt % HOUR_MS)
    const cell = `${record.companyId} ${hour} ${record.keyId} ${record.memberId} ${record.tool} ${record.source}`
    const total = totals.get(cell) ?? emptyTotal(record, hour)
    totals.set(cell, total)
    count(total, record, 1)
    if (replaces) count(total, replaces, -1)
  }
  // In one order everywhere, so that replicas cannot deadlock on these rows.
  return [...totals].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, total]) => total)
}

const replace = (column: string): string => `"${column}" = excluded."${column}"`
const add = (column: string): string => `"${column}" = "CallTotal"."${column}" + excluded."${column}"`
const keep = (column: string, beats: '<' | '>'): string => {
  const [fresh, stored] = [`excluded."${column}"`, `"CallTotal"."${column}"`]
  return `"${column}" = CASE WHEN ${fresh} ${beats} ${stored} THEN ${fresh} ELSE ${stored} END`
}

const onKnownCall = `("companyId", "id") DO UPDATE SET ${['status', 'durationMs', 'result', 'tokens', 'points'].map(replace)}`
const onKnownTotal = `("companyId", "hour", "keyId", "memberId", "tool", "source") DO UPDATE SET ${[
  ...['calls', 'errors', 'running', 'totalMs', 'tokens', 'points'].map(add),
  keep('maxMs', '>'),
  keep('firstId', '<'),
  keep('lastId', '>'),
]}`

const commitTogether = singleton('call-records', () =>
  batching((writes: Write[]) =>
    sql.insert(
      { table: 'Call', rows: writes.map(({ record }) => record), onConflict: onKnownCall },
      { table: 'CallTotal', rows: totalsOf(writes), onConflict: onKnownTotal },
    ),
  ),
)

/** Resolves once the record and its hourly total are durable. Calls that end together share one commit. */
export const commitRecord = (record: CallRecord, replaces?: CallRecord): Promise<void> =>
  commitTogether({ record, replaces })
