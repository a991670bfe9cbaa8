import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { type ConsoleUser, Gatehouse, PASSWORD } from '@/e2e/support/gatehouse'
import {
  CALLBACK,
  enableOAuth,
  FormBrowser,
  LONG_AGO,
  OAuthApp,
  unlimitedRegistration,
  type Visited,
} from '@/e2e/support/oauth'

let app: Gatehouse
let client: OAuthApp
let employee: ConsoleUser
beforeAll(async () => {
  app = await Gatehouse.start({ env: unlimitedRegistration })
  await enableOAuth(app.acme, (await app.acme.createKey({ enable: 'all' })).keyId)
  client = await OAuthApp.register(app)
  employee = await app.acme.addMember('employee', ['mcp.personal'])
})
afterAll(() => app.stop())

const answerOf = ({ callback }: Visited) => Object.fromEntries(callback?.searchParams ?? [])
const open = (url: string) => new FormBrowser('zh-CN').open(url)
const signedIn = () => new FormBrowser('zh-CN', employee)

function expectInvalid(page: Visited) {
  expect([page.status, page.callback]).toEqual([400, undefined])
  expect(page.html).toContain('<h1>授权请求无效</h1><p>该授权链接已失效或来源不受信任，请回到 AI 助手重新添加连接器。')
}

function expectHandledElsewhere(page: Visited) {
  expect([page.status, page.callback]).toEqual([400, undefined])
  expect(page.html).toContain('<h1>授权请求已被处理</h1><p>该授权请求已在另一个浏览器中处理。')
}

describe('the link', () => {
  test.for([
    [{ code_challenge: undefined, code_challenge_method: undefined }, 'invalid_request'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ code_challenge_method: undefined }, 'invalid_request'],
    [{ code_challenge: 'short' }, 'invalid_request'],
    [{ response_type: 'token' }, 'unsupported_response_type'],
    [{ resource: 'https://other.example/mcp' }, 'invalid_target'],
  ])('%o goes back to the client as %s', async ([parameters, error]) => {
    const page = await signedIn().open(client.link(parameters).url)
    expect(page.status).toBe(303)
    expect(answerOf(page)).toEqual({ error, error_description: expect.any(String), state: 'the state', iss: app.url })
  })

  test.for([
    'https://other.example/callback',
    `${CALLBACK}/`,
    `${CALLBACK}?next=1`,
    'https://client.example:8443/callback',
    'https://CLIENT.example/callback',
    'http://client.example/callback',
  ])('the callback %s is never redirected to, even with an error to report', async (redirect_uri) => {
    expectInvalid(await open(client.link({ redirect_uri }).url))
    expectInvalid(await open(client.link({ redirect_uri, code_challenge: undefined }).url))
  })

  test('an unknown client, a repeated callback or a NUL is an invalid request', async () => {
    for (const client_id of ['unknown', undefined, 'a\0b', 'https://client.example/client.json']) {
      expectInvalid(await open(client.link({ client_id }).url))
    }
    expectInvalid(await open(`${client.link().url}&redirect_uri=https://other.example/`))
    expectInvalid(await open(client.link({ state: '\0' }).url))
  })

  test.for(['127.0.0.1', '[::1]', 'localhost'])(
    'a callback on %s may use another port, and nothing else',
    async (host) => {
      const native = await OAuthApp.register(app, { redirect_uris: [`http://${host}:1234/cb`] })
      const redirect_uri = `http://${host}:54321/cb`
      const { url, verifier } = native.link({ redirect_uri })
      const browser = signedIn()
      const back = await browser.submit(await browser.open(url), { decision: 'approve' })
      expect(back.headers.get('location')).toContain(`${redirect_uri}?code=`)
      expect((await native.redeem({ code: answerOf(back).code, code_verifier: verifier, redirect_uri })).status).toBe(
        200,
      )
      for (const wrong of [`${redirect_uri}/x`, `http://${host}:1@other.example/cb`, `http://${host}:99999/cb`]) {
        expectInvalid(await open(native.link({ redirect_uri: wrong }).url))
      }
    },
  )

  test('the resource may be spelled as people type the address', async () => {
    for (const resource of [`${app.url}/mcp?customer_code=acme`, `${app.url}/mcp/`, `${app.url.toUpperCase()}/mcp`]) {
      expect((await client.redeem({ ...(await client.approvedBy(employee, { resource })), resource })).status).toBe(200)
    }
    const page = await open(client.link({ resource: `${app.url}/mcp?customer_code=acme` }).url)
    expect(page.html).toContain('name="company" value="acme"')
  })

  test('unknown scopes and parameters are ignored, and state and a sole callback may be left out', async () => {
    const parameters = { scope: 'openid offline_access', ui_locales: 'fr', state: undefined, redirect_uri: undefined }
    const { url, verifier } = client.link(parameters)
    const browser = signedIn()
    const answer = answerOf(await browser.submit(await browser.open(url), { decision: 'approve' }))
    expect(Object.keys(answer)).toEqual(['code', 'iss'])
    const tokens = await client.redeem({ code: answer.code, code_verifier: verifier })
    expect(tokens).toMatchObject({ scope: 'mcp', refresh_token: expect.stringMatching(/^lkr_/) })
  })

  test("the callback's own query and the state come back exactly", async () => {
    const own = await OAuthApp.register(app, { redirect_uris: [`${CALLBACK}?a=b%20c&flag`] })
    const state = '状态 &=+%"<'
    const browser = signedIn()
    const back = await browser.submit(await browser.open(own.link({ state }).url), { decision: 'approve' })
    expect([back.status, answerOf(back).state]).toEqual([303, state])
    expect(back.headers.get('location')).toContain(`${CALLBACK}?a=b%20c&flag&code=`)
  })
})

describe('signing in and consenting', () => {
  test('the page lists exactly the tools that the member then gets', async () => {
    const partner = await app.acme.addMember('partner', ['mcp.personal', 'partners', 'knowledge'])
    const lists = []
    for (const { username } of [employee, partner, app.acme.admin]) {
      const { url, verifier } = client.link()
      const browser = new FormBrowser()
      const page = await browser.signIn(url, 'ACME', username)
      const { code } = answerOf(await browser.submit(page, { decision: 'approve' }))
      const tools = await client.using(await client.redeem({ code, code_verifier: verifier })).toolNames()
      expect([...page.html.matchAll(/<code>(\w+)<\/code>/g)].map((found) => found[1]).sort()).toEqual(tools.sort())
      lists.push(tools.length)
    }
    expect(new Set(lists).size).toBe(3)
  })

  test('a sign-in for one request opens neither the console nor another request', async () => {
    const sessions = () => app.installation.query('SELECT "id" FROM "SignIn" ORDER BY "id"')
    const before = await sessions()
    const browser = new FormBrowser()
    const page = await browser.signIn(client.link().url, 'acme', 'employee')
    expect((await browser.open(client.link().url)).html).toContain('name="password"')
    await browser.submit(page, { decision: 'approve' })
    expect(browser.cookies.has('gatehouse.session')).toBe(false)
    expect(await sessions()).toEqual(before)
  })

  test('a wrong password keeps the other fields, as text', async () => {
    const page = await new FormBrowser().signIn(client.link().url, 'acme', '"><b>', 'not the password')
    expect(page.html).toContain('password is wrong')
    expect(page.html).toContain('name="username" value="&quot;&gt;&lt;b&gt;"')
    expect(page.html).not.toContain('not the password')
  })

  test('denying, or cancelling the sign-in, returns access_denied', async () => {
    for (const browser of [signedIn(), new FormBrowser()]) {
      const back = await browser.submit(await browser.open(client.link().url), { decision: 'deny' })
      expect(answerOf(back)).toEqual({ error: 'access_denied', state: 'the state', iss: app.url })
    }
  })

  test('nobody approves without signing in, or without the permission', async () => {
    const outsider = await app.acme.addMember('outsider', ['knowledge'])
    for (const [browser, shown] of [
      [new FormBrowser(), 'name="password"'],
      [new FormBrowser('zh-CN', outsider), 'MCP 个人授权'],
    ] as const) {
      const page = await browser.submit(await browser.open(client.link().url), { decision: 'approve' })
      expect([page.callback, page.html]).toEqual([undefined, expect.stringContaining(shown)])
      expect(page.html).not.toContain('value="approve"')
    }
  })

  test('another account can take the place of the console’s', async () => {
    const browser = new FormBrowser('en', app.acme.admin)
    const form = await browser.submit(await browser.open(client.link().url), { account: 'other' })
    const page = await browser.submit(form, { company: 'acme', username: 'employee', password: PASSWORD })
    expect(page.html).toContain('Signed in as employee')
  })

  test("a sign-in form's token approves nothing for whoever signs in to the console afterwards", async () => {
    const browser = new FormBrowser()
    const form = await browser.open(client.link().url)
    browser.cookies.set('gatehouse.session', employee.cookie.split('=')[1])
    const page = await browser.submit(form, { decision: 'approve' })
    expect([page.callback, page.html]).toEqual([undefined, expect.stringContaining('Signed in as employee')])
  })

  test("the page cannot be framed, leaves the redirect alone, and shows the client's name as a claim in text", async () => {
    const named = await OAuthApp.register(app, { client_name: '<img src=x> Bank' })
    const { headers, html } = await new FormBrowser('en', employee).open(named.link().url)
    expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'")
    expect(headers.get('content-security-policy')).not.toContain('form-action')
    expect([headers.get('cross-origin-opener-policy'), headers.get('cache-control')]).toEqual([null, 'no-store'])
    expect(html).toContain('&lt;img src=x&gt; Bank')
    expect(html).not.toContain('<img src=x>')
    expect(html).toMatch(/own claim.*Access goes to client\.example\./)
  })

  test("a post without this page's token, or shown to another member, is refused", async () => {
    const browser = signedIn()
    const [page, other] = [await browser.open(client.link().url), await browser.open(client.link().url)]
    for (const csrf of [undefined, /name="csrf" value="(\w+)"/.exec(other.html)?.[1]]) {
      expectInvalid(await browser.submit(page, { decision: 'approve', csrf }))
    }
    browser.cookies.set('gatehouse.session', app.acme.admin.cookie.split('=')[1])
    expectInvalid(await browser.submit(page, { decision: 'approve' }))
  })

  test('a double click gives one grant and the same code, until it is used', async () => {
    const own = await OAuthApp.register(app)
    const { url, verifier } = own.link()
    const browser = new FormBrowser()
    const page = await browser.signIn(url, 'acme', 'employee')
    const clicks = await Promise.all([1, 2, 3].map(() => browser.submit(page, { decision: 'approve' })))
    const [code, another] = new Set(clicks.map((back) => answerOf(back).code))
    expect(another).toBeUndefined()
    expect(await app.installation.query('SELECT "id" FROM "OAuthGrant" WHERE "clientId" = ?', [own.id])).toHaveLength(1)
    expect((await own.redeem({ code, code_verifier: verifier })).status).toBe(200)
    expect((await browser.submit(page, { decision: 'approve' })).html).toContain('already answered')
  })
})

describe('the browser that opened the link', () => {
  test('is the only one that can open, read or answer it', async () => {
    const { url } = client.link()
    const [first, second] = [new FormBrowser(), signedIn()]
    const page = await first.signIn(url, 'acme', 'employee')
    expectHandledElsewhere(await second.open(url))
    expectHandledElsewhere(await second.open(page.url))
    expectHandledElsewhere(await second.submit(page, { decision: 'approve' }))
    expect(answerOf(await first.submit(await first.open(url), { decision: 'approve' }))).toHaveProperty('code')
    expectHandledElsewhere(await second.open(url))
    expectHandledElsewhere(await second.submit(page, { decision: 'approve' }))
  })

  test('is known by a cookie that no script reads, and that stays on https where the site is', async () => {
    const published = await app.installation.serve({ GATEHOUSE_URL: 'https://mcp.example.com' })
    const flagsAt = async (url: string) =>
      (await open(client.at(url).link().url)).headers.get('set-cookie').split('; ').slice(1).sort()
    const flags = ['HttpOnly', 'Max-Age=1800', 'Path=/oauth', 'SameSite=Lax']
    expect([await flagsAt(app.url), await flagsAt(published.url)]).toEqual([flags, [...flags, 'Secure']])
    await published.stop()
  })

  test('can have two authorizations open, and answer them in any order', async () => {
    const browser = signedIn()
    const links = [client.link({ state: 'a' }), client.link({ state: 'b' })]
    const pages = [await browser.open(links[0].url), await browser.open(links[1].url)]
    for (const index of [0, 1]) {
      const { code, state } = answerOf(await browser.submit(pages[index], { decision: 'approve' }))
      expect([state, (await client.redeem({ code, code_verifier: links[index].verifier })).status]).toEqual([
        'ab'[index],
        200,
      ])
    }
  })

  test('can go on at another replica', async () => {
    const replica = await app.installation.serve({ GATEHOUSE_URL: app.url })
    const { url, verifier } = client.link()
    const browser = new FormBrowser()
    const page = await browser.signIn(url, 'acme', 'employee')
    const { code } = answerOf(await browser.submit({ ...page, url: replica.url }, { decision: 'approve' }))
    expect(await client.statusWith(await client.at(replica.url).redeem({ code, code_verifier: verifier }))).toBe(200)
  })

  test('is told that the request is invalid once it has expired', async () => {
    const browser = signedIn()
    const page = await browser.open(client.link().url)
    await app.installation.query('UPDATE "OAuthRequest" SET "expiresAt" = ?', [LONG_AGO])
    expectInvalid(await browser.submit(page, { decision: 'approve' }))
  })
})
