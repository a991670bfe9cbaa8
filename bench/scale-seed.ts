// A large installation around the company `acme`: 200 companies, and half of all the calls, over 90 days, its own.
import type { Gatehouse } from '@/e2e/support/gatehouse'
import { importFile } from '@/e2e/support/trade'
import { HOUR_MS } from '@/lib/core/clock'
import { openDatabase, sql } from '@/lib/core/db'
import { createCompany } from '@/lib/features/companies'
import { commitRecord } from '@/lib/gate/record'
import { newId } from '@/lib/shared/ids'
import { openGate } from '@/lib/transports/open-gate'
import { makeEntry } from './knowledge-corpus'
import { seedLargeCompany } from './trade-data'
import { seedExecutions } from './workflows-seed'

const SPAN_MS = 90 * 24 * HOUR_MS
const BATCH = 20_000
const tools = [
  'search_knowledge',
  'ask_agent',
  'query_hs_code',
  'query_exchange_rate',
  'query_manifest',
  'list_notify_rooms',
  'send_notification',
  'workflow_status',
]

const pick = <T>(list: readonly T[]): T => list[Math.floor(Math.random() ** 2 * list.length)] as T

async function seedCalls(
  app: Gatehouse,
  count: number,
  companyIds: string[],
  keyIds: string[],
  memberIds: string[],
): Promise<void> {
  const began = Date.now() - SPAN_MS
  for (let first = 0; first < count; first += BATCH) {
    const commits = Array.from({ length: Math.min(BATCH, count - first) }, (_, offset) => {
      const at = first + offset
      const startedAt = Math.floor(began + (at / count) * SPAN_MS)
      const isOurs = at % 2 === 0
      const byMember = isOurs && at % 4 === 0
      const record = {
        companyId: isOurs ? app.acme.id : pick(companyIds),
        id: newId('call', startedAt),
        startedAt,
        source: byMember ? 'oauth' : 'key',
        keyId: isOurs && !byMember ? pick(keyIds) : app.acme.keyId,
        memberId: byMember ? pick(memberIds) : '',
        caller: 'Caller',
        client: null,
        address: '192.0.2.1',
        tool: pick(tools),
        status: Math.random() < 0.02 ? ('business_error' as const) : ('success' as const),
        durationMs: Math.random() * 20,
        arguments: `{"query":"question ${at}"}`,
        result: 'An answer of about the length of a sentence, with what was found and where it came from.',
        tokens: 0,
        points: 0,
        requestId: `req_${at}`,
        parentCallId: null,
      }
      return commitRecord(record, 'Asia/Shanghai')
    })
    await Promise.all(commits)
  }
}

/** Needs one finished execution in `acme`, to copy. */
export async function seedInstallation(app: Gatehouse, calls: number): Promise<void> {
  const { acme } = app
  await seedLargeCompany(app, 50_000)
  await openDatabase()
  await seedExecutions(acme.id, 5000, acme.admin.memberId)
  const entries = Array.from({ length: 10_000 }, (_, at) => JSON.stringify({ ...makeEntry(at), query: undefined }))
  await importFile(acme, 'knowledge', entries.join('\n'))

  const { roles } = await acme.admin.do('upstreams.list')
  const memberIds: string[] = []
  const keyIds: string[] = []
  for (let at = 0; at < 300; at++)
    memberIds.push((await acme.admin.do('members.create', { username: `member${at}`, roleId: roles.at(-1).id })).id)
  for (let at = 0; at < 50; at++) keyIds.push((await acme.createKey({ name: `Key ${at}` })).keyId)
  const gate = await openGate()
  const companyIds: string[] = []
  for (let at = 0; at < 198; at++)
    companyIds.push((await createCompany(gate, { code: `c${at}`, locale: 'en', username: 'admin' })).companyId)
  const event = () => ({
    id: newId('aud'),
    companyId: acme.id,
    actor: 'admin',
    action: 'signIn',
    createdAt: new Date(),
  })
  await sql.insert({ table: 'AuditEvent', rows: Array.from({ length: 100_000 }, event) })

  await seedCalls(app, calls, companyIds, keyIds, memberIds)
}
