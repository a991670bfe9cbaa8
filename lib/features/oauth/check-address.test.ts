import { afterAll, beforeAll, expect, test } from 'vitest'
import { ConsoleUser, Gatehouse, type Loose } from '@/e2e/support/gatehouse'

const PUBLIC = 'https://mcp.example.com'
let app: Gatehouse
let published: string
beforeAll(async () => {
  app = await Gatehouse.start()
  published = (await app.installation.serve({ GATEHOUSE_URL: PUBLIC, GATEHOUSE_TRUST_PROXY: 'loopback' })).url
})
afterAll(() => app.stop())

/** What the page does, from a browser at `origin` whose requests reach the server at `url` with these headers. */
async function check(url: string, origin: string, headers = {}, discovered = true): Promise<Loose[]> {
  const { forwarding } = await (await fetch(`${url}/oauth/forwarding`, { headers })).json()
  const { memberId, username, cookie } = app.acme.admin
  const admin = new ConsoleUser({ installation: app.installation, url }, memberId, username, cookie)
  return (await admin.do('oauth.checkAddress', { origin, forwarding, discovered })).problems
}

const proxied = { 'x-forwarded-for': '192.0.2.1' }
const kinds = (problems: Loose[]) => problems.map(({ kind }) => kind)

test('the default address is local, and a public one must not be plain http', async () => {
  expect(kinds(await check(app.url, app.url))).toEqual(['private'])
  const plain = 'http://mcp.example.com'
  expect(kinds(await check((await app.installation.serve({ GATEHOUSE_URL: plain })).url, plain))).toEqual(['plainHttp'])
})

test('a proxy that nobody told the server about gets the settings that fix it', async () => {
  const fixes = (await check(app.url, PUBLIC, proxied)).map(({ fix }) => fix).join()
  expect(fixes).toContain(`GATEHOUSE_URL=${PUBLIC}`)
  expect(fixes).toContain('GATEHOUSE_TRUST_PROXY=127.0.0.1')
})

test('a public https address passes only behind a trusted proxy that forwards addresses and discovery', async () => {
  expect(await check(published, PUBLIC, proxied)).toEqual([])
  expect(kinds(await check(published, PUBLIC, {}, false))).toEqual(['silentProxy', 'noDiscovery'])
})
