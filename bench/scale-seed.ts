// A large installation around the company `acme`: 200 companies, and half of all the calls, over 90 days, its own.
import type { Gatehouse, KeyClient } from '@/e2e/support/gatehouse'
import { addRoom, finalReceipt } from '@/e2e/support/rooms'
import { importFile } from '@/e2e/support/trade'
import { ok } from '@/e2e/support/workflows'
import { HOUR_MS } from '@/lib/core/clock'
import { openDatabase, type SqlValue, sql } from '@/lib/core/db'
import { createCompany } from '@/lib/features/companies'
import { commitRecord } from '@/lib/gate/record'
import type { CallStatus } from '@/lib/shared/calls'
import { firstIdAt, newId } from '@/lib/shared/ids'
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

/** One call in fifty fails, and about two hundred in all time out. */
function statusAmong(count: number): CallStatus {
  const chance = Math.random()
  if (chance < 200 / count) return 'timeout'
  return chance < 0.02 ? 'business_error' : 'success'
}

/** Copies a table's first row, with new values in the columns that must differ. */
async function copyRow(table: string, count: number, changes: (at: number) => Record<string, SqlValue>): Promise<void> {
  const [row] = await sql.all<Record<string, SqlValue>>(`SELECT * FROM "${table}" LIMIT 1`)
  if (!row) throw new Error(`${table} has no row to copy`)
  await sql.insert({ table, rows: Array.from({ length: count }, (_, at) => ({ ...row, ...changes(at) })) })
}

async function seedHistories({ acme }: Gatehouse, key: KeyClient): Promise<void> {
  const room = await addRoom(acme, 'webhook', { internal: true })
  await ok(key, 'send_notification', { biz_msg_id: 'first', room_ids: [room.id], content: 'Hello' })
  await ok(key, 'ask_agent', { message: 'How do I get an invoice?' })
  await ok(key, 'send_message', { session_id: (await ok(key, 'create_session')).session_id, message: 'Hello' })
  await finalReceipt(key, 'first')

  const id = (prefix: string, at: number): string => `${firstIdAt(prefix, Date.parse('2026-01-01') + at)}0000000000000`
  await copyRow('Notification', 200_000, (at) => ({ id: id('ntf', at), bizMsgId: `old${at}` }))
  await copyRow('Delivery', 200_000, (at) => ({ id: id('dlv', at), notificationId: id('ntf', at) }))
  await copyRow('AgentSession', 20_000, (at) => ({ id: id('ses', at) }))
  await copyRow('AgentTurn', 20_000, (at) => ({ sessionId: id('ses', at) }))
  await copyRow('Conversation', 50_000, (at) => ({ id: id('cnv', at) }))
  await copyRow('ConversationTurn', 50_000, (at) => ({ id: id('trn', at), conversationId: id('cnv', at) }))
  await copyRow('AuditEvent', 100_000, (at) => ({ id: id('aud', at) }))
}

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
        tool:
          isOurs && Math.random() < 200 / count ? 'get_likeyun_documents' : pick(byMember ? tools.slice(0, -1) : tools),
        status: statusAmong(count),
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
export async function seedInstallation(app: Gatehouse, key: KeyClient, calls: number): Promise<void> {
  const { acme } = app
  await seedLargeCompany(app, 50_000)
  await openDatabase()
  await seedExecutions(acme.id, 5000, acme.admin.memberId)
  await seedHistories(app, key)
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

  await seedCalls(app, calls, companyIds, keyIds, memberIds)
}
