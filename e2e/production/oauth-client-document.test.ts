import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { createServer, type Server } from 'node:https'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { CALLBACK, enableOAuth, FormBrowser, LONG_AGO, OAuthApp } from '@/e2e/support/oauth'

const folder = fs.mkdtempSync(path.join(tmpdir(), 'gatehouse-tls-'))
const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(folder, name))
const documents = new Map<string, object>()
let fetched = 0
let site: Server
let host: string
let app: Gatehouse

beforeAll(async () => {
  const subject = ['-subj', '/CN=client', '-addext', 'subjectAltName=IP:127.0.0.1']
  const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', key]
  execFileSync('openssl', ['req', '-x509', ...newKey, ...subject, '-out', cert], { stdio: 'ignore' })
  site = createServer({ key: fs.readFileSync(key), cert: fs.readFileSync(cert) }, (request, response) => {
    fetched++
    const document = documents.get(request.url)
    response.writeHead(document ? 200 : 404).end(JSON.stringify(document))
  })
  await once(site.listen(0, '127.0.0.1'), 'listening')
  host = `127.0.0.1:${site.address().port}`
  app = await Gatehouse.start({
    env: { GATEHOUSE_OAUTH_CLIENT_DOCUMENTS: 'true', GATEHOUSE_FETCH_ALLOW: host, NODE_EXTRA_CA_CERTS: cert },
  })
  await enableOAuth(app.acme)
})
afterAll(async () => {
  await app.stop()
  site.close()
  fs.rmSync(folder, { recursive: true })
})

function publish(name: string, fields: object = {}): OAuthApp {
  const id = `https://${host}/${name}.json`
  documents.set(`/${name}.json`, { client_id: id, client_name: 'Published', redirect_uris: [CALLBACK], ...fields })
  return new OAuthApp(app, id)
}

const pageFor = (client: OAuthApp) => new FormBrowser('en', app.acme.admin).open(client.link().url)
const advertised = async (url: string) =>
  (await (await fetch(`${url}/.well-known/oauth-authorization-server`)).json()).client_id_metadata_document_supported

test('a client known by its document connects, and the document is fetched again only when it is stale', async () => {
  const client = publish('good')
  expect(await advertised(app.url)).toBe(true)
  expect((await pageFor(client)).html).toContain(`published at ${host}`)
  expect(await client.statusWith(await client.tokensFor(app.acme.admin))).toBe(200)
  expect(fetched).toBe(1)

  publish('good', { redirect_uris: ['https://client.example/moved'] })
  await app.installation.query('UPDATE "OAuthClient" SET "staleAt" = ?', [LONG_AGO])
  expect((await pageFor(client)).html).toContain('redirect_uri is not one that this client registered')
})

test('a document that prefers another method but lists none is accepted', async () => {
  const client = publish('both', {
    token_endpoint_auth_method: 'private_key_jwt',
    token_endpoint_auth_methods_supported: ['private_key_jwt', 'none'],
  })
  expect((await client.tokensFor(app.acme.admin)).status).toBe(200)
})

test("a document that is missing, another client's or without none is refused with its cause", async () => {
  expect((await pageFor(new OAuthApp(app, `https://${host}/missing.json`))).html).toContain('could not be fetched')
  expect((await pageFor(publish('borrowed', { client_id: `https://${host}/good.json` }))).html).toContain(
    'names another',
  )
  expect((await pageFor(publish('signed', { token_endpoint_auth_method: 'private_key_jwt' }))).html).toContain(
    'must allow none',
  )
})

test('nothing is fetched by default, nor from a private address that the operator did not list', async () => {
  const [byDefault, unlisted] = await Promise.all([
    app.installation.serve({ GATEHOUSE_OAUTH_CLIENT_DOCUMENTS: '' }),
    app.installation.serve({ GATEHOUSE_FETCH_ALLOW: '' }),
  ])
  const before = fetched
  for (const { url } of [byDefault, unlisted]) expect((await pageFor(publish('guarded').at(url))).status).toBe(400)
  expect([fetched, await advertised(byDefault.url)]).toEqual([before, undefined])
})
