import { Gatehouse, type KeyClient } from '@/e2e/support/gatehouse'
import type { Env } from '@/e2e/support/installation'
import { addRoom, roomsEnv } from '@/e2e/support/rooms'
import { connectStdio } from '@/e2e/support/stdio'
import { ok } from '@/e2e/support/workflows'
import { type Timings, timeEach } from './load'

/** Sessions and executions are used by whoever made them. */
type Owner = Pick<KeyClient, 'call'>

let serial = 0

/** The median of nine calls of each tool, through each interface. */
export async function timeTools(
  { acme: company, installation }: Gatehouse,
  key: KeyClient,
  large: boolean,
): Promise<Timings> {
  const room_id = (await addRoom(company, 'webhook', { internal: true })).id
  const order = { order_no: large ? 'HBL-777' : 'SAMPLE-001', room_id }
  const fresh = (owner: Owner) => ok(owner, 'workflow_start', { workflow_name: 'bug-fix', task: 'Time it' })
  const inSession = async (owner: Owner) => ({ session_id: (await ok(owner, 'create_session')).session_id })
  const inExecution = async (owner: Owner) => ({ execution_id: (await fresh(owner)).execution_id })
  const calls: Record<string, (owner: Owner) => object | Promise<object>> = {
    search_knowledge: () => ({ query: `invoice ${serial++}` }),
    ask_agent: () => ({ message: 'How do I get an invoice?' }),
    create_knowledge_entry: () => ({ question: `Question ${serial++}`, answer: 'Answer' }),
    query_hs_code: () => ({ query: 'laptop' }),
    query_exchange_rate: () => ({ currency: 'USD' }),
    query_manifest: () => ({ bill_no: large ? 'HBL-777' : 'SAMPLE-MBL-001' }),
    query_likeyun_order: () => order,
    get_likeyun_documents: () => ({ ...order, doc_type: '提单' }),
    list_notify_rooms: () => ({}),
    send_notification: () => ({ biz_msg_id: `m${serial++}`, room_ids: [room_id], content: 'Hello' }),
    list_models: () => ({}),
    run_agent: () => ({ prompt: 'Hello' }),
    create_session: () => ({}),
    send_message: async (owner) => ({ ...(await inSession(owner)), message: 'Hello' }),
    list_sessions: () => ({}),
    get_session_history: inSession,
    delete_session: inSession,
    workflow_list: () => ({}),
    workflow_start: () => ({ workflow_name: 'bug-fix', task: 'Time it' }),
    workflow_next_step: async (owner) => ({ token: (await fresh(owner)).continuation_token, output: 'Done' }),
    workflow_status: inExecution,
    workflow_control: async (owner) => ({ ...(await inExecution(owner)), action: 'abandon' }),
    workflow_read: () => ({ uri: 'midex://workflow/executions' }),
  }
  const untimed = (await key.toolNames()).filter((name) => !(name in calls))
  if (untimed.length > 0) throw new Error(`These tools have no arguments to be timed with: ${untimed}`)

  const stdio = await connectStdio(installation, { args: ['--company', company.code, '--enable', 'all'] })
  const interfaces = {
    stdio: (name: string, args: object) => ok(stdio, name, args),
    MCP: (name: string, args: object) => ok(key, name, args),
    REST: async (name: string, args: object) =>
      (await key.api(`/tools/${name}`, args)).success || Promise.reject(new Error(name)),
    playground: async (tool: string, args: object) =>
      (await company.admin.do('tools.try', { keyId: key.keyId, tool, arguments: args })).ok ||
      Promise.reject(new Error(tool)),
  }
  const timings: Timings = {}
  for (const [name, makeArguments] of Object.entries(calls)) {
    for (const [way, call] of Object.entries(interfaces)) {
      const all: object[] = []
      while (all.length < 9) all.push(await makeArguments(way === 'stdio' ? stdio : key))
      timings[`${name} by ${way}`] = (await timeEach(all.length, (at) => call(name, all[at] ?? {}))).p50
    }
  }
  await stdio.close()
  return timings
}

/** An installation on which `timeTools` can use every tool, with the key to give it. */
export async function startForEveryTool(providerEnv: Env): Promise<{ app: Gatehouse; key: KeyClient }> {
  const env = { ...providerEnv, ...roomsEnv, GATEHOUSE_IP_RATE_LIMIT: '1000000000' }
  const app = await Gatehouse.start({ env, init: ['--sample'] })
  await app.acme.admin.do('orders.saveSettings', { documentTypes: ['提单'], lookupsPerMinute: 1_000_000 })
  return { app, key: await app.acme.createKey({ enable: 'all', memberId: app.acme.admin.memberId }) }
}
