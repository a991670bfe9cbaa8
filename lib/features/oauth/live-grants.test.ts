import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import {
  type Company,
  type ConsoleUser,
  Gatehouse,
  type KeyClient,
  type Loose,
  PASSWORD,
  postgresUrl,
} from '@/e2e/support/gatehouse'
import {
  CALLBACK,
  connectMember,
  enableOAuth,
  FormBrowser,
  LONG_AGO,
  OAuthApp,
  unlimitedRegistration,
} from '@/e2e/support/oauth'
import { closeDatabase, openDatabase } from '@/lib/core/db'
import { identifyRef } from '@/lib/gate/identify'
import { accessTokens } from './live-grants'

let app: Gatehouse
let beta: Company
let key: KeyClient
let client: OAuthApp
/** The same client at a second server, which hears of changes only through the database. */
let atReplica: OAuthApp
beforeAll(async () => {
  app = await Gatehouse.start({ env: { ...unlimitedRegistration, GATEHOUSE_LOG_LEVEL: 'debug' } })
  const [company, replica] = await Promise.all([
    app.addCompany('beta'),
    app.installation.serve({ GATEHOUSE_URL: app.url }),
  ])
  beta = company
  key = await beta.createKey({ enable: 'all' })
  await app.installation.cli('oauth', 'enable', key.keyId, '--company', 'beta')
  client = await OAuthApp.register(app)
  atReplica = client.at(replica.url)
})
afterAll(() => app.stop())

let count = 0
const newMember = (...permissions: string[]) => beta.addMember(`member${count++}`, ['mcp.personal', ...permissions])
const roleOf = async ({ username }: ConsoleUser) =>
  (await beta.admin.do('members.list', { q: username })).items[0].roleId

async function expectRefused(tokens: Loose) {
  const response = await atReplica.using(tokens).post('tools/list')
  expect([response.status, await response.json()]).toEqual([
    401,
    { code: 'unauthorized', message: '授权已失效或暂停，请在 AI 助手中重新连接' },
  ])
  expect(response.headers.get('www-authenticate')).toContain('resource_metadata=')
}

describe('a pause holds from the next request and ends with its cause', () => {
  const setCompany = (settings: object) => app.acme.admin.do('operator.updateCompany', { id: beta.id, ...settings })
  const setKey = (settings: object) => beta.admin.do('keys.update', { id: key.keyId, ...settings })
  const causes: Record<string, (paused: boolean, member: ConsoleUser) => Promise<unknown>> = {
    'the member is suspended': (suspended, { memberId: id }) => beta.admin.do('members.update', { id, suspended }),
    'the role loses the permission': async (paused, member) =>
      beta.admin.do('roles.update', { id: await roleOf(member), permissions: paused ? [] : ['mcp.personal'] }),
    'the company is suspended': (suspended) => setCompany({ suspended }),
    'the plan expires': (paused) => setCompany({ planExpiresAt: paused ? LONG_AGO : null }),
    'the company moves to a plan without MCP': (paused) => setCompany({ planId: paused ? 'basic' : 'flagship' }),
    'the plan loses MCP': (paused) => app.acme.admin.do('operator.updatePlan', { id: 'flagship', mcp: !paused }),
    'OAuth is switched off': (paused) => beta.admin.do('oauth.configure', { enabled: !paused }),
    'the key loses MCP access': (paused) => setKey({ mcpAccess: !paused }),
    'the key expires': (paused) => setKey({ expiresAt: paused ? LONG_AGO : null }),
    async 'the key is revoked, until another is chosen'(paused) {
      if (paused) return beta.admin.do('keys.revoke', { id: key.keyId })
      key = await beta.createKey({ enable: 'all' })
      return enableOAuth(beta, key.keyId)
    },
  }
  const paused: Loose[] = []

  test.for(Object.keys(causes))('%s', async (cause) => {
    const member = await newMember()
    const [tokens, approved] = [await client.tokensFor(member), await client.approvedBy(member)]
    expect(await atReplica.statusWith(tokens)).toBe(200)
    await causes[cause](true, member)
    await expectRefused(tokens)
    for (const refused of [await client.refresh(tokens), await client.redeem(approved)]) {
      expect(refused).toMatchObject({ status: 400, error: 'temporarily_unavailable' })
    }
    await expect(client.approvedBy(member)).rejects.toThrow('You cannot connect yet')
    await causes[cause](false, member)
    expect(await atReplica.statusWith(tokens)).toBe(200)
    paused.push(tokens)
  })

  test('a refresh that was refused meanwhile has not used its token up', async () => {
    const replies = await Promise.all(paused.map((tokens) => client.refresh(tokens)))
    expect(replies.map(({ status }) => status)).toEqual(Object.keys(causes).map(() => 200))
  })
})

describe('a revocation is final, and touches nobody else', () => {
  const ownGrant = async (member: ConsoleUser) => ({ id: (await member.do('oauth.ownGrants')).items[0].id })
  const ways: Record<string, (member: ConsoleUser) => Promise<unknown>> = {
    'the member disconnects': async (member) => member.do('oauth.revokeGrant', await ownGrant(member)),
    'an admin revokes the grant': async (member) => beta.admin.do('oauth.revokeGrant', await ownGrant(member)),
    'the member changes their password': (member) =>
      member.do('me.changePassword', { currentPassword: PASSWORD, password: 'a changed password' }),
    'an admin resets the password': ({ memberId: id }) => beta.admin.do('members.resetPassword', { id }),
    'the command line resets it': ({ username }) =>
      app.installation.cli('user', 'reset-password', '--company', 'beta', '--user', username),
    'the member is deleted': ({ memberId: id }) => beta.admin.do('members.delete', { id }),
  }

  test.for(Object.keys(ways))('%s', async (way) => {
    const member = await newMember()
    const [tokens, others] = [await client.tokensFor(member), await client.tokensFor(beta.admin)]
    expect([await atReplica.statusWith(tokens), await atReplica.statusWith(others)]).toEqual([200, 200])
    await ways[way](member)
    await expectRefused(tokens)
    expect((await client.refresh(tokens)).error).toBe('invalid_grant')
    expect(await atReplica.statusWith(others)).toBe(200)
  })

  test('a change of password also ends an unredeemed code and an open consent page', async () => {
    const member = await newMember()
    const approved = await client.approvedBy(member)
    const browser = new FormBrowser()
    const page = await browser.signIn(client.link().url, 'beta', member.username)
    await ways['the member changes their password'](member)
    expect((await client.redeem(approved)).error).toBe('invalid_grant')
    expect((await browser.submit(page, { decision: 'approve' })).callback).toBeUndefined()
  })

  test('work that a client started goes on only while its grant lasts', async () => {
    const member = await newMember()
    await client.tokensFor(member)
    const { id: grantId } = await ownGrant(member)
    app.installation.useInThisProcess()
    await openDatabase()
    onTestFinished(closeDatabase)
    const resume = () =>
      identifyRef({ source: 'oauth', companyId: beta.id, memberId: member.memberId, grantId }, accessTokens)
    expect((await resume()).ownerId).toBe(member.memberId)
    await member.do('oauth.revokeGrant', { id: grantId })
    await expect(resume()).rejects.toMatchObject({ code: 'unauthorized' })
  })

  test("a member can neither see nor end another's grant", async () => {
    const [owner, other] = [await newMember(), await newMember()]
    await client.tokensFor(owner)
    expect((await other.do('oauth.ownGrants')).items).toEqual([])
    for (const user of [other, app.acme.admin]) {
      expect((await user.attempt('oauth.revokeGrant', await ownGrant(owner))).code).toBe('not_found')
    }
  })
})

describe('under OAuth', () => {
  test.for([
    [[], []],
    [['knowledge'], ['create_knowledge_entry']],
    [['api'], ['list_notify_rooms', 'send_notification']],
    [['bots.wework'], ['query_likeyun_order', 'get_likeyun_documents']],
    [['bots.qq'], ['query_likeyun_order', 'get_likeyun_documents']],
    [['partners'], ['list_notify_rooms', 'send_notification', 'query_likeyun_order', 'get_likeyun_documents']],
  ])('the permissions %o add exactly %o', async ([permissions, added]) => {
    const open = ['search_knowledge', 'ask_agent', 'query_hs_code', 'query_exchange_rate', 'query_manifest']
    const member = await connectMember(app, beta, await newMember(...permissions))
    expect((await member.toolNames()).sort()).toEqual([...open, ...added].sort())
  })

  test("a tool without the member's permission is a recorded error under their name and the client's", async () => {
    const user = await newMember()
    const result = await (await connectMember(app, beta, user)).call('create_knowledge_entry', {
      question: 'q',
      answer: 'a',
    })
    expect([result.isError, result.text]).toEqual([true, '你没有使用该工具所需的权限'])
    expect((await beta.records()).at(-1)).toMatchObject({
      source: 'oauth',
      keyId: key.keyId,
      memberId: user.memberId,
      caller: `${user.username} · Test client`,
    })
  })

  test('new knowledge goes only into the categories of the role', async () => {
    for (const name of ['Sales', 'Finance']) await beta.admin.do('knowledge.saveCategory', { name })
    const sales = (await beta.admin.do('knowledge.categories')).items.find(({ name }: Loose) => name === 'Sales')
    const user = await newMember('knowledge')
    await beta.admin.do('roles.update', { id: await roleOf(user), writeCategoryIds: [sales.id] })
    const member = await connectMember(app, beta, user)
    const create = (category: string) =>
      member.call('create_knowledge_entry', { question: category, answer: 'a', category })
    expect((await create('Finance')).text).toMatch(/^分类「Finance」不存在，或你没有该分类的写入权限.*Sales$/)
    expect((await create('Sales')).isError).toBe(false)
  })

  test('another key changes the tools of existing grants, and its rate is shared with them', async () => {
    const member = await connectMember(app, beta)
    const narrow = await beta.createKey({ capabilities: ['knowledge'], ratePerMinute: 2 })
    await enableOAuth(beta, narrow.keyId)
    expect(await member.toolNames()).toEqual(await narrow.toolNames())
    expect((await member.post('ping')).status).toBe(429)
    await enableOAuth(beta, key.keyId)
  })

  test('a personal or revoked key cannot be the OAuth key', async () => {
    const [personal, revoked] = [await beta.createKey({ memberId: beta.admin.memberId }), await beta.createKey()]
    await beta.admin.do('keys.revoke', { id: revoked.keyId })
    await expect(enableOAuth(beta, personal.keyId)).rejects.toThrow('A personal key cannot')
    await expect(enableOAuth(beta, revoked.keyId)).rejects.toThrow('revoked')
    await expect(enableOAuth(beta, app.acme.keyId)).rejects.toThrow('not_found')
    await expect(app.acme.admin.do('oauth.configure', { enabled: true })).rejects.toThrow('Choose the key')
  })

  test('the list of grants shows last use and why one is paused', async () => {
    const user = await beta.addMember('Listed', ['mcp.personal'])
    const tokens = await client.tokensFor(user)
    await client.approvedBy(user)
    const listed = async () => (await beta.admin.do('oauth.listGrants', { q: 'listed' })).items
    expect(await listed()).toMatchObject([
      { memberName: 'Listed', callback: 'client.example', lastUsedAt: null, paused: null },
    ])
    await atReplica.statusWith(tokens)
    await expect.poll(async () => Date.now() - Date.parse((await listed())[0].lastUsedAt)).toBeLessThan(30_000)
    await beta.admin.do('members.update', { id: user.memberId, suspended: true })
    expect((await listed())[0].paused).toContain('suspended')
  })
})

test('no key, token, code, link or password is in the database or the logs in clear', async () => {
  const roleId = await roleOf(await newMember('keys.personal'))
  const { link } = await beta.admin.do('members.create', { username: 'newcomer', roleId })
  const [invitation, password] = [new URL(link).hash.slice(1), 'only the newcomer knows']
  await beta.admin.do('invitation.accept', { token: invitation, password })
  const unusedInvitation = new URL(
    (await beta.admin.do('members.create', { username: 'latecomer', roleId })).link,
  ).hash.slice(1)
  const byHand = await beta.admin.do('oauth.createClient', { name: 'ERP', redirectUris: [CALLBACK] })
  const own = await OAuthApp.register(app, { token_endpoint_auth_method: 'client_secret_post' })
  const { url, verifier } = own.link()
  const browser = new FormBrowser()
  await browser.signIn(url, 'beta', 'newcomer', 'a mistyped password')
  const { callback } = await browser.submit(await browser.signIn(url, 'beta', 'newcomer', password), {
    decision: 'approve',
  })
  const code = callback.searchParams.get('code')
  const first = await own.redeem({ code, code_verifier: verifier })
  const second = await own.refresh(first)
  await own
    .using(second)
    .call('search_knowledge', { query: `${first.access_token} ${second.refresh_token} ${key.key}` })
  const { key: personalKey } = await beta.admin.do('me.createKey', { name: 'mine', preset: 'coding' })

  const { installation } = app
  const tables = postgresUrl
    ? await installation.query(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)
    : []
  const rows = []
  for (const { tablename } of tables)
    rows.push(await installation.query(`SELECT CAST(t AS TEXT) FROM "${tablename}" t`))
  const files = fs.readdirSync(installation.dataDir, { withFileTypes: true }).filter((entry) => entry.isFile())
  const everything = [
    JSON.stringify(rows),
    ...files.map(({ name }) => fs.readFileSync(path.join(installation.dataDir, name), 'latin1')),
    ...installation.servers.map((server) => server.output()),
  ].join()

  expect(everything).toContain(own.id)
  const tokens = [first, second].flatMap((reply) => [reply.access_token, reply.refresh_token])
  const secrets = [
    PASSWORD,
    password,
    'a mistyped password',
    invitation,
    unusedInvitation,
    byHand.secret,
    own.secret,
    code,
    verifier,
  ]
  for (const secret of [...secrets, ...browser.cookies.values(), ...tokens, key.key, beta.key, personalKey]) {
    expect(everything.includes(secret.slice(4, 28)), secret).toBe(false)
  }
})
