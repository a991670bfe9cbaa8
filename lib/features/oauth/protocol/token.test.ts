import { createHash } from 'node:crypto'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Gatehouse, KeyClient, type Loose } from '@/e2e/support/gatehouse'
import { clientKinds } from '@/e2e/support/mcp-clients'
import {
  CALLBACK,
  enableOAuth,
  expireAccessTokens,
  FormBrowser,
  LONG_AGO,
  OAuthApp,
  unlimitedRegistration,
} from '@/e2e/support/oauth'
import { connectByOAuth } from '@/e2e/support/oauth-sdk'

let app: Gatehouse
let replicaUrl: string
beforeAll(async () => {
  app = await Gatehouse.start({ env: unlimitedRegistration })
  replicaUrl = (await app.installation.serve({ GATEHOUSE_URL: app.url })).url
  await enableOAuth(app.acme)
})
afterAll(() => app.stop())

const invalidGrant = { status: 400, error: 'invalid_grant' }

/** A client of its own for each test, as it calls each of the two servers. */
async function newClient(): Promise<[OAuthApp, OAuthApp]> {
  const client = await OAuthApp.register(app)
  return [client, client.at(replicaUrl)]
}

const expireGrant = ({ id }: OAuthApp) =>
  app.installation.query('UPDATE "OAuthGrant" SET "expiresAt" = ? WHERE "clientId" = ?', [LONG_AGO, id])

async function minutesLeft({ id }: OAuthApp, table = 'g'): Promise<number> {
  const [{ expiresAt }] = await app.installation.query(
    `SELECT CAST(MAX(${table}."expiresAt") AS TEXT) AS "expiresAt" FROM "OAuthGrant" g
     LEFT JOIN "OAuthAccessToken" t ON t."grantId" = g."id" WHERE g."clientId" = ?`,
    [id],
  )
  return Math.round((Date.parse(`${expiresAt.slice(0, 19)}Z`) - Date.now()) / 60_000)
}

/** Holds the grant's rotation open, so that what a test does meanwhile need not fit into a second. */
const prolongRotation = ({ id }: OAuthApp) =>
  app.installation.query('UPDATE "OAuthGrant" SET "rotationEndsAt" = ? WHERE "clientId" = ?', [
    '2999-01-01T00:00:00.000+00:00',
    id,
  ])

describe.concurrent('a code', () => {
  test('lasts 10 minutes, and gives tokens for an hour and for 30 days', async () => {
    const [client] = await newClient()
    const approved = await client.approvedBy(app.acme.admin)
    expect(await minutesLeft(client)).toBe(10)
    const { headers, ...reply } = await client.redeem(approved)
    expect(reply).toEqual({
      status: 200,
      access_token: expect.stringMatching(/^lka_[0-9a-f]{64}$/),
      token_type: 'Bearer',
      expires_in: 3600,
      refresh_token: expect.stringMatching(/^lkr_[0-9a-f]{96}$/),
      scope: 'mcp',
    })
    expect(headers.get('cache-control')).toBe('no-store')
    expect([await minutesLeft(client, 't'), await minutesLeft(client)]).toEqual([60, 30 * 24 * 60])
  })

  test('is refused once it has expired', async () => {
    const [client] = await newClient()
    const approved = await client.approvedBy(app.acme.admin)
    await expireGrant(client)
    expect(await client.redeem(approved)).toMatchObject(invalidGrant)
  })

  test('needs its own verifier, callback, client and resource', async () => {
    const [[client], [other]] = [await newClient(), await newClient()]
    const approved = await client.approvedBy(app.acme.admin)
    for (const [fields, error] of [
      [{ code_verifier: undefined }, 'invalid_request'],
      [{ code_verifier: 'x'.repeat(43) }, 'invalid_grant'],
      [{ redirect_uri: `${CALLBACK}/other` }, 'invalid_grant'],
      [{ client_id: other.id }, 'invalid_grant'],
      [{ client_id: undefined }, 'invalid_client'],
      [{ resource: `${app.url}/api/v1` }, 'invalid_target'],
      [{ resource: `${app.url}/mcp#part` }, 'invalid_target'],
      [{ grant_type: 'password' }, 'unsupported_grant_type'],
    ] as const) {
      expect((await client.redeem({ ...approved, ...fields })).error).toBe(error)
    }
    expect((await client.redeem(approved)).status).toBe(200)
  })

  test('is refused with a verifier short enough to guess, though it matches', async () => {
    const [client] = await newClient()
    const code_challenge = createHash('sha256').update('short').digest('base64url')
    const { code } = await client.approvedBy(app.acme.admin, { code_challenge })
    expect(await client.redeem({ code, code_verifier: 'short' })).toMatchObject(invalidGrant)
  })

  test('replayed, takes its tokens with it on every replica', async () => {
    const [client, atReplica] = await newClient()
    const approved = await client.approvedBy(app.acme.admin)
    const tokens = await client.redeem(approved)
    expect(await atReplica.statusWith(tokens)).toBe(200)
    expect(await client.redeem(approved)).toMatchObject(invalidGrant)
    expect([await client.statusWith(tokens), await atReplica.statusWith(tokens)]).toEqual([401, 401])
    expect(await client.refresh(tokens)).toMatchObject(invalidGrant)
  })

  test('is redeemed by at most one of twenty requests that race across two replicas', async () => {
    const clients = await newClient()
    for (let round = 0; round < 3; round++) {
      const approved = await clients[0].approvedBy(app.acme.admin)
      const replies = await Promise.all(Array.from({ length: 20 }, (_, n) => clients[n % 2].redeem(approved)))
      const winners = replies.filter(({ status }) => status === 200)
      expect(winners).toHaveLength(1)
      expect(replies.flatMap(({ error }) => error ?? [])).toEqual(Array(19).fill('invalid_grant'))
      expect(await clients[0].statusWith(winners[0])).toBe(401)
    }
  })
})

describe.concurrent('a refresh token', () => {
  test('gives everyone who joins its rotation the same reply, on any replica, and only when it ends', async () => {
    const clients = await newClient()
    const tokens = await clients[0].tokensFor(app.acme.admin)
    const started = Date.now()
    const replies = await Promise.all(Array.from({ length: 6 }, (_, n) => clients[n % 2].refresh(tokens)))
    expect(Date.now() - started).toBeGreaterThanOrEqual(1000)
    expect(new Set(replies.map((reply) => `${reply.status} ${reply.access_token} ${reply.refresh_token}`)).size).toBe(1)
    expect(replies[0].refresh_token).not.toBe(tokens.refresh_token)
    // Calls that were under way with the old access token must not fail.
    expect([await clients[1].statusWith(replies[0]), await clients[1].statusWith(tokens)]).toEqual([200, 200])
  })

  test.for([1, 3])('used again %i rotations later, ends the grant', async (rotations) => {
    const [client, atReplica] = await newClient()
    const first = await client.tokensFor(app.acme.admin)
    let latest = first
    for (let count = 0; count < rotations; count++) latest = await client.refresh(latest)
    expect(await client.statusWith(latest)).toBe(200)
    expect(await atReplica.refresh(first)).toMatchObject(invalidGrant)
    expect(await client.statusWith(latest)).toBe(401)
    expect(await client.refresh(latest)).toMatchObject(invalidGrant)
    expect((await app.acme.admin.do('audit.list', { q: 'refreshReused' })).items[0].actor).toBe('admin · Test client')
  })

  test('from an earlier rotation cannot join the present one', async () => {
    const [client] = await newClient()
    const first = await client.tokensFor(app.acme.admin)
    const latest = await client.refresh(await client.refresh(first))
    await prolongRotation(client)
    expect(await client.refresh(first)).toMatchObject(invalidGrant)
    expect(await client.statusWith(latest)).toBe(401)
  })

  test('cannot join a rotation by holding its body back until that has ended', async () => {
    const [client] = await newClient()
    const tokens = await client.tokensFor(app.acme.admin)
    const held = request(`${app.url}/oauth/token`, { method: 'POST' })
    const reply = new Promise((resolve) => held.on('response', (response) => resolve(json(response))))
    held.write(`grant_type=refresh_token&client_id=${client.id}`)
    expect((await client.refresh(tokens)).status).toBe(200)
    held.end(`&refresh_token=${tokens.refresh_token}`)
    expect(await reply).toMatchObject({ error: 'invalid_grant' })
  })

  test('gives nothing if its grant ends during the rotation', async () => {
    const [client] = await newClient()
    const reply = client.refresh(await client.tokensFor(app.acme.admin))
    const endOnceRotating = `DELETE FROM "OAuthGrant" WHERE "clientId" = ? AND "previousHash" IS NOT NULL RETURNING "id"`
    await expect.poll(() => app.installation.query(endOnceRotating, [client.id])).toHaveLength(1)
    expect(await reply).toMatchObject(invalidGrant)
  })

  test("that is damaged, another client's or for another resource is refused without harm to the grant", async () => {
    const [[client], [other]] = [await newClient(), await newClient()]
    const tokens = await client.tokensFor(app.acme.admin)
    const damaged = tokens.refresh_token.replace(/(?<=^.{50})./, (digit: string) => (digit === '0' ? '1' : '0'))
    for (const refresh_token of [damaged, tokens.access_token]) {
      expect(await client.refresh({ refresh_token })).toMatchObject(invalidGrant)
    }
    expect(await other.refresh(tokens)).toMatchObject(invalidGrant)
    expect((await client.refresh(tokens, { resource: 'https://other.example/mcp' })).error).toBe('invalid_target')
    expect((await client.refresh(tokens)).status).toBe(200)
  })

  test('lasts 30 days from its last rotation', async () => {
    const [client] = await newClient()
    const tokens = await client.tokensFor(app.acme.admin)
    const soon = new Date(Date.now() + 3_600_000).toISOString()
    await app.installation.query('UPDATE "OAuthGrant" SET "expiresAt" = ? WHERE "clientId" = ?', [soon, client.id])
    const next = await client.refresh(tokens)
    expect(await minutesLeft(client)).toBe(30 * 24 * 60)
    await expireGrant(client)
    expect(await client.refresh(next)).toMatchObject(invalidGrant)
  })

  test('is no access token, and an access token is no key', async () => {
    const [client] = await newClient()
    const tokens = await client.tokensFor(app.acme.admin)
    expect(await client.statusWith({ access_token: tokens.refresh_token })).toBe(401)
    expect((await client.using(tokens).api('/tools/search_knowledge?customer_code=acme', { query: 'x' })).status).toBe(
      401,
    )
  })

  test.for(['access_token', 'refresh_token'])(
    'ends when its client revokes the %s, and not when another does',
    async (kind) => {
      const [[client], [other]] = [await newClient(), await newClient()]
      const tokens = await client.tokensFor(app.acme.admin)
      expect((await other.post('revoke', { token: tokens[kind] })).status).toBe(200)
      expect(await client.statusWith(tokens)).toBe(200)
      for (const token of [tokens[kind], tokens[kind], 'unknown'])
        expect((await client.post('revoke', { token })).status).toBe(200)
      expect(await client.statusWith(tokens)).toBe(401)
      expect(await client.refresh(tokens)).toMatchObject(invalidGrant)
    },
  )
})

test("an access token stops when its hour is over, and at another company's address", async () => {
  const [client] = await newClient()
  const tokens = await client.tokensFor(app.acme.admin)
  const expiresAt = new Date(Date.now() + 2000).toISOString()
  await app.installation.query(
    'UPDATE "OAuthAccessToken" SET "expiresAt" = ? WHERE "grantId" IN (SELECT "id" FROM "OAuthGrant" WHERE "clientId" = ?)',
    [expiresAt, client.id],
  )
  const statusAt = async (code: string) => (await new KeyClient(app, code, tokens.access_token, '').post('ping')).status
  expect([await statusAt('ACME'), await statusAt('other')]).toEqual([200, 401])
  await expect.poll(() => client.statusWith(tokens), { timeout: 5000 }).toBe(401)
})

test('with every official client, five parallel calls after expiry succeed, and a pause ends by itself', async () => {
  const consent = async (link: URL) => {
    const browser = new FormBrowser('en', app.acme.admin)
    return (await browser.submit(await browser.open(link), { decision: 'approve' })).callback
  }
  const apps = await Promise.all(clientKinds.map((kind) => connectByOAuth(kind, `${app.url}/mcp`, CALLBACK, consent)))
  const search = ({ client }: Loose) => client.callTool({ name: 'search_knowledge', arguments: { query: 'invoice' } })

  for (let round = 0; round < 2; round++) {
    const expired = apps.map(({ provider }) => provider.saved.tokens.access_token)
    await expireAccessTokens(app, app.acme)
    const results = await Promise.all(apps.flatMap((one) => [1, 2, 3, 4, 5].map(() => search(one))))
    expect(results.map(({ isError }) => isError)).toEqual(Array(15).fill(false))
    for (const { provider } of apps) expect(expired).not.toContain(provider.saved.tokens.access_token)
  }

  await app.acme.admin.do('oauth.configure', { enabled: false })
  for (const one of apps) await expect(search(one)).rejects.toThrow()
  await enableOAuth(app.acme)
  for (const one of apps) expect((await search(one)).isError).toBe(false)
  expect(apps.map(({ provider }) => provider.links.length)).toEqual([1, 1, 1])
})
