// Every tool and console page on a new installation and on a large one. Takes its millions of call records, 1 by default.
import { chromium } from '@playwright/test'
import { menuGroups } from '@/components/shell/menu-items'
import { type Company, Gatehouse, type KeyClient } from '@/e2e/support/gatehouse'
import { startProvider } from '@/e2e/support/provider'
import { addRoom, roomsEnv } from '@/e2e/support/rooms'
import { finish, ok, start } from '@/e2e/support/workflows'
import config from '@/playwright.config'
import { load, median, residentMegabytes, timeEach } from './load'
import { seedInstallation } from './scale-seed'
import { searchWorkload } from './search-workload'

type Timings = Record<string, number>
let serial = 0

async function timeTools(company: Company, key: KeyClient, large: boolean): Promise<Timings> {
  const room_id = (await addRoom(company, 'webhook', { internal: true })).id
  const order = { order_no: large ? 'HBL-777' : 'SAMPLE-001', room_id }
  const { session_id } = await ok(key, 'create_session')
  const { execution_id } = await start(key, 'bug-fix', { task: 'Time it' })
  const fresh = () => start(key, 'bug-fix', { task: 'Time it' })
  const calls: Record<string, () => object | Promise<object>> = {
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
    send_message: () => ({ session_id, message: 'Hello' }),
    list_sessions: () => ({}),
    get_session_history: () => ({ session_id }),
    delete_session: async () => ({ session_id: (await ok(key, 'create_session')).session_id }),
    workflow_list: () => ({}),
    workflow_start: () => ({ workflow_name: 'bug-fix', task: 'Time it' }),
    workflow_next_step: async () => ({ token: (await fresh()).continuation_token, output: 'Done' }),
    workflow_status: () => ({ execution_id }),
    workflow_control: async () => ({ execution_id: (await fresh()).execution_id, action: 'abandon' }),
    workflow_read: () => ({ uri: 'midex://workflow/executions' }),
  }
  const interfaces = {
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
      while (all.length < 9) all.push(await makeArguments())
      timings[`${name} by ${way}`] = (await timeEach(all.length, (at) => call(name, all[at] ?? {}))).p50
    }
  }
  return timings
}

const views = [
  '/?days=7',
  '/?days=90',
  '/calls?status=business_error',
  '/calls?status=timeout',
  '/calls?tool=run_agent',
  '/calls?source=stdio',
]

/** Each page from a blank tab until nothing on it is loading, and each query that the pages made, sent again alone. */
async function timeConsole({ url, acme }: Gatehouse): Promise<{ pages: Timings; queries: Timings }> {
  const browser = await chromium.launch(config.use?.launchOptions)
  const page = await browser.newPage()
  const [name = '', value = ''] = acme.admin.cookie.split('=')
  await page.context().addCookies([{ name, value, url }])
  const asked = new Set<string>()
  page.on(
    'request',
    (request) =>
      request.url().includes('/api/console/') && asked.add(`${request.url().split('/').at(-1)} ${request.postData()}`),
  )
  const open = async (href: string): Promise<void> => {
    await page.goto(url + href)
    const isReady = () => document.querySelector('h1') && !document.querySelector('[data-loading]')
    await page.waitForFunction(isReady).catch(() => console.log(`${href} did not finish loading`))
  }
  await open('/calls')
  const pages: Timings = {}
  for (const href of [...menuGroups.flatMap((group) => group.entries.map((entry) => entry.href)), ...views]) {
    await page.goto('about:blank')
    pages[href] = (await timeEach(1, () => open(href))).p50
  }
  await browser.close()
  const queries: Timings = {}
  for (const query of asked) {
    const [operation = ''] = query.split(' ')
    queries[query] = (await timeEach(3, () => acme.admin.do(operation, JSON.parse(query.slice(operation.length))))).p50
  }
  return { pages, queries }
}

function report(what: string, timings: Timings): void {
  const slowest = Object.entries(timings).sort(([, a], [, b]) => b - a)
  console.log(`${what}: ${slowest.length} timed, median ${median(Object.values(timings))} ms. The slowest:`)
  for (const [name, milliseconds] of slowest.slice(0, 6)) console.log(`  ${milliseconds} ms  ${name.slice(0, 110)}`)
}

async function timeExport(app: Gatehouse): Promise<void> {
  const { pid } = app.server.process
  const memory = [residentMegabytes(pid)]
  const started = performance.now()
  let rows = 0
  for await (const chunk of (await app.acme.admin.request('calls.export', { format: 'csv' })).body ?? []) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1))
      if (++rows % 100_000 === 0) memory.push(residentMegabytes(pid))
    if (rows > 1_000_000) break
  }
  console.log(
    `Export: ${rows} lines in ${Math.round(performance.now() - started)} ms; MB resident every 100,000: ${memory.join(' ')}`,
  )
}

export default async function scale([millions = '1']: string[]): Promise<void> {
  const provider = await startProvider()
  const options = { env: { ...provider.env, ...roomsEnv, GATEHOUSE_IP_RATE_LIMIT: '1000000000' }, init: ['--sample'] }
  const apps = await Promise.all([Gatehouse.start(options), Gatehouse.start(options)])
  try {
    for (const [index, app] of apps.entries()) {
      const large = index === 1
      const key = await app.acme.createKey({ enable: 'all', memberId: app.acme.admin.memberId })
      await app.acme.admin.do('orders.saveSettings', { documentTypes: ['提单'], lookupsPerMinute: 1_000_000 })
      for (let step = await start(key, 'bug-fix', { task: 'Fix it' }); step.continuation_token; )
        step = await finish(key, step)
      if (large) await seedInstallation(app, Number(millions) * 1_000_000)
      console.log(large ? `\nWith ${millions} million call records and 200 companies` : 'A new installation')
      await app.server.stop('SIGTERM')
      const launch = await timeEach(1, () => app.restart().then(() => ok(key, 'list_models')))
      console.log(`From launch to the first answered call: ${launch.p50} ms`)
      report('Tools', await timeTools(app.acme, key, large))
      const { pages, queries } = await timeConsole(app)
      report('Pages', pages)
      report('Console queries', queries)
      if (large) await timeExport(app)
    }

    const sides = []
    for (const app of apps) {
      await app.restart('SIGTERM')
      sides.push({
        searches: (await searchWorkload(await app.addCompany('caller', ['--plan', 'unlimited']))).searches(),
        rates: [] as number[],
      })
    }
    for (let round = 0; round <= 3; round++)
      for (const { searches, rates } of sides) rates.push((await load(searches)).perSecond)
    const [fresh = 0, large = 0] = sides.map(({ rates }) => median(rates.slice(1)))
    console.log(`\nCalls a second: ${fresh} new, ${large} large, which is ${(large / fresh).toFixed(2)} of it`)
  } finally {
    await Promise.all([...apps.map((app) => app.stop()), provider.close()])
  }
}
