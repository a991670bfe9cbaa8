// A company that has used every feature, for tests that must cover whatever the product stores.
import { setTimeout as sleep } from 'node:timers/promises'
import { readMigrations } from '@/lib/core/db/migrate'
import { tableNamesIn } from '@/lib/core/db/tables'
import type { Company, Gatehouse, Installation, Loose } from './gatehouse'
import { startLoopback } from './loopback'
import { connectMember, enableOAuth } from './oauth'
import { startProvider } from './provider'
import { importFile } from './trade'
import { startUpstream } from './upstream'
import { addWorkflow, finish, ok, start } from './workflows'

const tableNames = tableNamesIn(readMigrations('sqlite'), 'stored')

export async function startOutsideWorld() {
  const [provider, upstream, bridge] = await Promise.all([
    startProvider(),
    startUpstream(),
    startLoopback((_, response) => response.end('{}')),
  ])
  return {
    provider,
    upstream,
    bridge,
    env: {
      GATEHOUSE_OUTBOUND_ALLOW: [provider.host, new URL(upstream.url).host, bridge.host].join(),
      GATEHOUSE_CALL_TIMEOUT: '10',
    },
    close: () => Promise.all([provider.close(), upstream.close(), bridge.close()]),
  }
}

/** `mark` goes into every text that the company stores. It must be the first company, to reach the loopback servers. */
export async function useEveryFeature(
  app: Gatehouse,
  company: Company,
  world: Awaited<ReturnType<typeof startOutsideWorld>>,
  mark: string,
) {
  const { admin } = company
  const model = { provider: 'openai', modelId: mark, baseUrl: world.provider.baseUrl.openai, apiKey: mark }
  await admin.do('sample.add')
  await admin.do('models.save', { name: mark, ...model })
  await admin.do('models.save', { name: `${mark}-vectors`, kind: 'embedding', ...model })
  await admin.do('upstreams.add', {
    name: mark,
    target: { kind: 'mcp', url: world.upstream.url, headers: { 'x-key': mark } },
  })
  const key = await company.createKey({ name: mark, enable: 'all' })
  const role = await admin.do('roles.create', { name: mark, permissions: ['mcp.personal'] })
  await admin.do('members.create', { username: mark, roleId: role.id })
  await admin.do('oauth.createClient', { name: mark, redirectUris: ['https://client.example/callback'] })
  await enableOAuth(company, key.keyId)
  const member = await connectMember(app, company)

  await importFile(company, 'orders', '工作号,参考号\nSEVERAL-1,PO1001、PO1002\n')
  await importFile(company, 'manifests', '主单号,分单号\nSEVERAL-MBL,HBL1001、HBL1002\n')
  await importFile(company, 'knowledge', `question,answer,category\n${mark}?,${mark} 答案,${mark}\nGone,Gone,`)
  await admin.do('imports.upload', { kind: 'knowledge', name: mark }, `question,answer\nLater,${mark}`)
  const [gone] = await app.installation.query(`SELECT "id" FROM "KnowledgeEntry" WHERE "question" = 'Gone'`)
  await admin.do('knowledge.delete', { ids: [gone.id] })
  await admin.do('agents.save', { name: mark, instructions: mark })
  await ok(key, 'search_knowledge', { query: '鬱鬱鬱鬱' })
  await ok(member, 'ask_agent', { message: `${mark}?` })
  const { session_id } = await ok(key, 'create_session', { system_prompt: mark })
  await ok(key, 'send_message', { session_id, message: mark })

  await admin.do('tariff.saveAlias', { term: mark, codes: ['8471'] })
  await admin.do('rates.save', { source: 'company', date: '2026-01-05', base: 'USD', rate: '7.1' })
  await admin.do('rates.markHoliday', { date: '2026-01-01' })
  await ok(key, 'query_hs_code', { query: '8471' })
  await importFile(company, 'tariff', `code,name\n84713010,${mark}`, { edition: mark })
  await admin.do('tariff.chooseEdition', { edition: mark })
  await admin.do('rates.switchFeed', { source: 'ecb', enabled: false })
  await admin.do('operator.setSkill', { id: 'query_exchange_rate', online: false })
  const connector = {
    url: `${world.bridge.url}/${mark}?bill={bill_no}`,
    fields: { masterBill: 'bill' },
    enabled: false,
  }
  await admin.do('connectors.save', { kind: 'manifests', ...connector })
  await admin.do('orders.saveSettings', { documentTypes: [mark] })
  const [order] = await app.installation.query('SELECT "id" FROM "ShipmentOrder" WHERE "companyId" = ?', [company.id])
  await admin.do(
    'documents.upload',
    { orderId: order.id, type: mark, name: mark },
    new Uint8Array(700_000).map((_, at) => at * at),
  )
  const room = await admin.do('rooms.create', {
    channel: 'webhook',
    name: mark,
    url: world.bridge.url,
    customerCode: mark,
  })
  await ok(key, 'send_notification', { biz_msg_id: mark, room_ids: [room.id], content: mark })

  await addWorkflow(company, mark, 'plan, approval: true', 'build')
  const run = await start(key, mark, { task: mark })
  await finish(key, run, { summary: mark, artifacts: [{ type: 'report', name: mark, content: `${mark} 集装箱报告` }] })
  await admin.do('approvals.configure', { validMinutes: 600 })
  const held = await company.createKey({ switches: { search_knowledge: 'ask' } })
  const hangUp = new AbortController()
  const init = { method: 'POST', headers: held.headers, body: JSON.stringify({ query: mark }), signal: hangUp.signal }
  const asked = fetch(`${app.url}/api/v1/tools/search_knowledge`, init).catch(() => {})
  const until = async (statement: string, wanted: boolean) => {
    while ((await app.installation.query(statement)).length > 0 !== wanted) await sleep(50)
  }
  await until('SELECT 1 FROM "Approval"', true)
  hangUp.abort()
  await asked

  await until(`SELECT 1 FROM "Call" WHERE "status" = 'running'`, false)
  await until(`SELECT 1 FROM "Delivery" WHERE "status" <> 'sent'`, false)
  await until(`SELECT 1 FROM "KnowledgeEntry" WHERE "vector" IS NULL AND NOT "sample"`, false)
  // These are written a few seconds after the calls that cause them.
  await until('SELECT 1 FROM "MissedQuery"', true)
  await until('SELECT 1 FROM "OAuthGrant" WHERE "lastUsedAt" IS NULL', false)
  return { key, member, room, run, sessionId: session_id }
}

/** Every table's rows, or one company's. */
export async function rowsOf(installation: Installation, companyId?: string): Promise<Record<string, Loose[]>> {
  const tables: Record<string, Loose[]> = {}
  for (const name of tableNames) {
    const rows = await installation.query(`SELECT * FROM "${name}"`)
    const own = rows.filter((row) => !companyId || (row.companyId ?? row.id) === companyId)
    tables[name] = own.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1))
  }
  return tables
}
