import * as oauth from 'oauth4webapi'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { CALLBACK, enableOAuth, FormBrowser, LONG_AGO, OAuthApp, unlimitedRegistration } from '@/e2e/support/oauth'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start({ env: unlimitedRegistration })
  await enableOAuth(app.acme)
})
afterAll(() => app.stop())

const overHttp = { [oauth.allowInsecureRequests]: true }

describe('discovery', () => {
  test('a bare request to /mcp leads to the authorization server', async () => {
    const refused = await fetch(`${app.url}/mcp`, { method: 'POST', body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' })
    const address = `${app.url}/.well-known/oauth-protected-resource`
    expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([
      401,
      `Bearer resource_metadata="${address}"`,
    ])
    const resource = new URL(`${app.url}/mcp`)
    const checked = await oauth.processResourceDiscoveryResponse(
      resource,
      await oauth.resourceDiscoveryRequest(resource, overHttp),
    )
    expect(checked.authorization_servers).toEqual([app.url])
    expect(await (await fetch(address)).json()).toEqual(checked)
  })

  test('pages of any origin may read the metadata and call register, token and revoke', async () => {
    const paths = [
      '.well-known/oauth-protected-resource',
      '.well-known/oauth-authorization-server',
      'oauth/register',
      'oauth/token',
      'oauth/revoke',
    ]
    for (const path of paths) {
      const headers = {
        origin: 'https://web.example',
        'access-control-request-headers': 'authorization,mcp-protocol-version',
      }
      const preflight = await fetch(`${app.url}/${path}`, { method: 'OPTIONS', headers })
      expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([
        204,
        'authorization,mcp-protocol-version',
      ])
      const reply = await fetch(`${app.url}/${path}`, { method: path.startsWith('.') ? 'GET' : 'POST', headers })
      expect(reply.headers.get('access-control-allow-origin')).toBe('*')
    }
  })

  test('the iss parameter is advertised unless a setting says otherwise, and always sent', async () => {
    const quiet = await app.installation.serve({ GATEHOUSE_OAUTH_ADVERTISE_ISS: 'false' })
    const metadataAt = async (url: string) => (await fetch(`${url}/.well-known/oauth-authorization-server`)).json()
    expect(await metadataAt(app.url)).toMatchObject({ authorization_response_iss_parameter_supported: true })
    expect(await metadataAt(quiet.url)).not.toHaveProperty('authorization_response_iss_parameter_supported')
    const link = (await OAuthApp.register(app)).at(quiet.url).link({ code_challenge: undefined })
    expect((await new FormBrowser().open(link.url)).callback?.searchParams.get('iss')).toBe(quiet.url)
    await quiet.stop()
  })
})

test.concurrent.for(['none', 'client_secret_post', 'client_secret_basic'])(
  'oauth4webapi accepts every reply of a whole flow with %s',
  async (method) => {
    const issuer = new URL(app.url)
    const server = await oauth.processDiscoveryResponse(
      issuer,
      await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...overHttp }),
    )
    const metadata = { redirect_uris: [CALLBACK], token_endpoint_auth_method: method }
    const client = await oauth.processDynamicClientRegistrationResponse(
      await oauth.dynamicClientRegistrationRequest(server, metadata, overHttp),
    )
    expect([client.token_endpoint_auth_method, 'client_secret' in client]).toEqual([method, method !== 'none'])
    const authenticate = {
      none: oauth.None,
      client_secret_post: oauth.ClientSecretPost,
      client_secret_basic: oauth.ClientSecretBasic,
    }[method](client.client_secret)

    const own = new OAuthApp(app, client.client_id)
    const { url, verifier } = own.link()
    const browser = new FormBrowser('en', app.acme.admin)
    const { callback } = await browser.submit(await browser.open(url), { decision: 'approve' })
    const parameters = oauth.validateAuthResponse(server, client, callback, 'the state')
    const redeemed = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      authenticate,
      parameters,
      CALLBACK,
      verifier,
      overHttp,
    )
    const first = await oauth.processAuthorizationCodeResponse(server, client, redeemed)
    const refreshed = await oauth.refreshTokenGrantRequest(server, client, authenticate, first.refresh_token, overHttp)
    const second = await oauth.processRefreshTokenResponse(server, client, refreshed)
    expect(await own.statusWith(second)).toBe(200)
    await oauth.processRevocationResponse(
      await oauth.revocationRequest(server, client, authenticate, second.refresh_token, overHttp),
    )
    expect(await own.statusWith(second)).toBe(401)
  },
)

describe('registration', () => {
  test('a client that names no way to authenticate needs no secret', async () => {
    const made = await OAuthApp.registration(app)
    expect([made.token_endpoint_auth_method, made.client_secret]).toEqual(['none', undefined])
  })

  test('other grant types are narrowed away, not refused', async () => {
    const grant_types = [
      'authorization_code',
      'urn:ietf:params:oauth:grant-type:device_code',
      'urn:ietf:params:oauth:grant-type:jwt-bearer',
    ]
    expect(await OAuthApp.registration(app, { grant_types })).toMatchObject({
      status: 201,
      grant_types: ['authorization_code', 'refresh_token'],
    })
  })

  test("Cursor's own address is kept, and other disallowed ones are dropped", async () => {
    const kept = ['cursor://anysphere.cursor-mcp/oauth/callback', 'http://localhost:8787/callback']
    const dropped = [
      'cursor://other/callback',
      'http://client.example/cb',
      'javascript:alert(1)',
      `${CALLBACK}#part`,
      'http://localhost.example/cb',
      'https://client.example@other.example/cb',
      7,
    ]
    const client = await OAuthApp.registration(app, { redirect_uris: [...dropped, ...kept] })
    expect(client.redirect_uris).toEqual(kept)
    const cursor = new OAuthApp(app, client.client_id, undefined, kept[0])
    expect((await cursor.tokensFor(app.acme.admin)).status).toBe(200)
  })

  test.for([
    [{ redirect_uris: ['http://client.example/cb'] }, 400, 'invalid_redirect_uri'],
    [{ redirect_uris: undefined }, 400, 'invalid_redirect_uri'],
    [{ redirect_uris: Array.from({ length: 21 }, (_, n) => `${CALLBACK}/${n}`) }, 400, 'invalid_redirect_uri'],
    [{ redirect_uris: CALLBACK }, 400, 'invalid_client_metadata'],
    [{ grant_types: ['client_credentials'] }, 400, 'invalid_client_metadata'],
    [{ response_types: ['token'] }, 400, 'invalid_client_metadata'],
    [{ token_endpoint_auth_method: 'private_key_jwt' }, 400, 'invalid_client_metadata'],
    [{ logo_uri: 'x'.repeat(70_000) }, 413, 'invalid_request'],
  ])('unusable metadata is refused with its cause (%#)', async ([metadata, status, error]) => {
    expect(await OAuthApp.registration(app, metadata)).toMatchObject({
      status,
      error,
      error_description: expect.any(String),
    })
  })

  test("a client's name is one short visible line, or else its callback's host", async () => {
    const named = async (client_name: unknown) => (await OAuthApp.registration(app, { client_name })).client_name
    expect(await named(' Claude\n\u202e\0 \ud800Code ')).toBe('Claude  Code')
    expect(await named('名'.repeat(500))).toHaveLength(100)
    expect(await named(undefined)).toBe('client.example')
  })

  test('what has expired is deleted: clients a week without a first grant, or a year after their last', async () => {
    const { installation, acme } = app
    const [unused, used, abandoned, waiting] = await Promise.all([1, 2, 3, 4].map(() => OAuthApp.register(app)))
    const byHand = await acme.admin.do('oauth.createClient', { name: 'ERP', redirectUris: [CALLBACK] })
    const tokens = await used.tokensFor(acme.admin)
    await abandoned.tokensFor(acme.admin)
    await abandoned.approvedBy(acme.admin)
    await new OAuthApp(app, byHand.id, byHand.secret).approvedBy(acme.admin)
    const daysLeft = async ({ id }) => {
      const [row] = await installation.query(
        'SELECT CAST("pruneAt" AS TEXT) AS "at" FROM "OAuthClient" WHERE "id" = ?',
        [id],
      )
      return (
        row && (row.at ? Math.round((Date.parse(`${row.at.slice(0, 19)}Z`) - Date.now()) / 86_400_000) : 'for ever')
      )
    }
    const clients = [unused, used, abandoned, waiting, byHand]
    expect(await Promise.all(clients.map(daysLeft))).toEqual([7, 395, 395, 7, 'for ever'])

    for (const { id } of [unused, used, abandoned]) {
      await installation.query('UPDATE "OAuthClient" SET "pruneAt" = ? WHERE "id" = ?', [LONG_AGO, id])
    }
    await installation.query('UPDATE "OAuthRequest" SET "expiresAt" = ?', [LONG_AGO])
    await installation.query('UPDATE "OAuthAccessToken" SET "expiresAt" = ?', [LONG_AGO])
    await installation.query('UPDATE "OAuthGrant" SET "expiresAt" = ? WHERE "clientId" <> ?', [LONG_AGO, used.id])
    await app.restart('SIGTERM')
    await expect.poll(() => Promise.all(clients.map(daysLeft))).toEqual([undefined, 395, undefined, 7, 'for ever'])
    const left = ['OAuthRequest', 'OAuthAccessToken', 'OAuthGrant'].map((table) =>
      installation.query(`SELECT 1 FROM "${table}"`),
    )
    expect((await Promise.all(left)).map((rows) => rows.length)).toEqual([0, 0, 1])
    expect((await unused.redeem({ code: 'x' })).error).toBe('invalid_client')
    expect(await used.statusWith(await used.refresh(tokens))).toBe(200)
    await acme.admin.do('oauth.deleteClient', { id: byHand.id })
  })
})

describe('a client registered by hand', () => {
  const byHand = async (confidential: boolean) => {
    const { id, secret } = await app.acme.admin.do('oauth.createClient', {
      name: 'ERP',
      redirectUris: [CALLBACK],
      confidential,
    })
    return new OAuthApp(app, id, secret ?? undefined)
  }

  test('needs its secret, and its grants end when it is deleted', async () => {
    const client = await byHand(true)
    const approved = await client.approvedBy(app.acme.admin)
    for (const client_secret of [undefined, 'wrong']) {
      expect(await client.redeem({ ...approved, client_secret })).toMatchObject({
        status: 401,
        error: 'invalid_client',
      })
    }
    const authorization = `Basic ${btoa(`${client.id}:${client.secret}`)}`
    expect((await client.redeem({ ...approved, client_id: 'another' }, { authorization })).error).toBe('invalid_client')
    const tokens = await client.redeem(approved)
    expect((await client.post('revoke', { token: tokens.access_token, client_secret: 'wrong' })).status).toBe(401)
    expect(await client.statusWith(tokens)).toBe(200)
    expect((await app.acme.admin.do('oauth.listClients')).items).toEqual([
      { id: client.id, name: 'ERP', redirectUris: [CALLBACK], confidential: true, createdAt: expect.any(String) },
    ])
    await app.acme.admin.do('oauth.deleteClient', { id: client.id })
    expect(await client.statusWith(tokens)).toBe(401)
  })

  test('serves only its own company', async () => {
    const [client, other] = [await byHand(false), await app.addCompany('other')]
    await enableOAuth(other)
    await expect(client.approvedBy(other.admin)).rejects.toThrow('registered for another company')
    expect((await other.admin.attempt('oauth.deleteClient', { id: client.id })).code).toBe('not_found')
  })

  test('is refused with the callback that is not allowed', async () => {
    const input = { name: 'ERP', redirectUris: [CALLBACK, 'http://erp.example/cb'] }
    await expect(app.acme.admin.do('oauth.createClient', input)).rejects.toThrow(
      'http://erp.example/cb cannot be a callback',
    )
  })
})
