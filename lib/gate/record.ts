import { batching } from '@/lib/core/batch'
import { sql } from '@/lib/core/db'
import { maskSecrets } from '@/lib/core/mask'
import { singleton } from '@/lib/core/singleton'
import type { CallStatus } from '@/lib/shared/calls'
import { totalsOf } from './totals'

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

export interface RecordWrite {
  readonly record: CallRecord
  readonly timeZone: string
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

const outcomeColumns = ['status', 'durationMs', 'result', 'tokens', 'points']
const onKnownCall = `("companyId", "id") DO UPDATE SET ${outcomeColumns.map((name) => `"${name}" = excluded."${name}"`)}`

const commitTogether = singleton('call-records', () =>
  batching(
    (writes: RecordWrite[]) =>
      sql.insert(
        { table: 'Call', rows: writes.map(({ record }) => record), onConflict: onKnownCall },
        ...totalsOf(writes),
      ),
    { linger: true },
  ),
)

/** Resolves once the record and its totals are durable. Calls that end together share one commit. */
export const commitRecord = (record: CallRecord, timeZone: string, replaces?: CallRecord): Promise<void> =>
  commitTogether({ record, timeZone, replaces })
