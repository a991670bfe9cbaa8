import { execFile, execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Gatehouse, PASSWORD } from '@/e2e/support/gatehouse'
import { keepCalling } from '@/e2e/support/keep-calling'
import { freePort } from '@/e2e/support/services'

const METRICS_TOKEN = 'a-token-for-the-scraper'
let app: Gatehouse
let tlsPort: number
beforeAll(async () => {
  tlsPort = await freePort()
  const env = {
    GATEHOUSE_URL: `https://localhost:${tlsPort}`,
    GATEHOUSE_TRUST_PROXY: 'loopback',
    GATEHOUSE_METRICS_TOKEN: METRICS_TOKEN,
    GATEHOUSE_LOG_LEVEL: 'debug',
  }
  app = await Gatehouse.start({ env, postgres: null, init: ['--locale', 'en'] })
})
afterAll(() => app.stop())

test('metrics need their token, and count calls and refusals', async () => {
  await app.acme.call('search_knowledge', { query: 'a' })
  const refused = await fetch(`${app.url}/mcp`)
  expect((await fetch(`${app.url}/metrics`)).status).toBe(401)
  const text = await (
    await fetch(`${app.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })
  ).text()
  expect(text).toContain('gatehouse_call_seconds_count{tool="search_knowledge",source="key",status="success"} 1')
  expect(text).toContain('gatehouse_requests_total{api="/mcp",status="405"} 1')
  expect(text).toContain('gatehouse_up{service="database"} 1')
  const logged = app.server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line))
  expect(logged).toContainEqual(
    expect.objectContaining({ requestId: refused.headers.get('x-request-id'), status: 405 }),
  )
})

test('doctor passes a sound installation, and fails one with the wrong secret', async () => {
  expect(
    (await app.installation.cli('doctor')).checks.filter(({ state, name }) => state !== 'ok' && name !== 'data folder'),
  ).toEqual([])
  const { status, stdout } = await app.installation.run(['doctor'], { GATEHOUSE_SECRET: 'x'.repeat(32) })
  expect([status, stdout]).toEqual([1, expect.stringMatching(/failed +database +The secret does not match/)])
})

test("the documented nginx configuration serves calls, sign-in and discovery over TLS, with the client's address", async () => {
  const folder = app.installation.dataDir
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost']
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', 'privkey.pem', '-out', 'fullchain.pem', ...subject],
    { cwd: folder, stdio: 'ignore' },
  )
  const site = fs
    .readFileSync('deploy/nginx.conf', 'utf8')
    .replace(':3000', `:${app.server.port}`)
    .replace('listen 443', `listen 127.0.0.1:${tlsPort}`)
    .replaceAll('/etc/ssl/gatehouse', folder)
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${folder};`)
    .join('')
  fs.writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { ${temporary}\n${site} }`,
  )
  const nginx = spawn('/usr/sbin/nginx', ['-c', `${folder}/nginx.conf`, '-e', 'stderr'], { stdio: 'inherit' })
  onTestFinished(() => void nginx.kill())

  const origin = `https://localhost:${tlsPort}`
  const jar = `${folder}/cookies`
  const common = [
    '-sS',
    '--noproxy',
    '*',
    '--cacert',
    `${folder}/fullchain.pem`,
    '--interface',
    '127.0.0.5',
    '-4',
    '-b',
    jar,
    '-c',
    jar,
  ]
  const curl = async (path, ...args) => (await promisify(execFile)('curl', [...common, origin + path, ...args])).stdout
  await expect.poll(() => curl('/readyz')).toContain('ok')

  const call = JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'search_knowledge', arguments: { query: 'a' } },
  })
  const headers = [
    'Content-Type: application/json',
    `Authorization: Bearer ${app.acme.key}`,
    'X-Forwarded-For: 192.0.2.1',
  ].flatMap((one) => ['-H', one])
  expect(await curl('/mcp?customer_code=acme', '-X', 'POST', ...headers, '-d', call)).toContain('"isError":false')
  expect((await app.acme.records()).at(-1).address).toBe('127.0.0.5')
  expect(JSON.parse(await curl('/.well-known/oauth-protected-resource')).resource).toBe(`${origin}/mcp`)
  expect(await curl('/sign-in', '-I')).toMatch(/(?=.*strict-transport-security)(?=.*frame-ancestors 'none')/is)

  const { csrfToken } = JSON.parse(await curl('/api/auth/csrf'))
  const form = new URLSearchParams({ csrfToken, company: 'acme', username: 'admin', password: PASSWORD })
  expect(await curl('/api/auth/callback/credentials', '-i', '-d', `${form}`)).toMatch(
    /gatehouse\.session=.*HttpOnly; Secure/,
  )
  expect(await curl('/api/console/session.get', '-H', `Origin: ${origin}`, '-d', '{}')).toContain('"username":"admin"')
})

test('while the disk refuses writes callers get 503; then all works again, and nothing acknowledged is lost', async () => {
  const limitFileSize = (limit) => execFileSync('prlimit', ['--pid', `${app.server.process.pid}`, `--fsize=${limit}:`])
  const key = await app.acme.createKey({ enable: ['create_knowledge_entry'] })
  const writes = keepCalling(key, 'create_knowledge_entry')
  await expect.poll(() => writes.answered.length).toBeGreaterThan(30)
  limitFileSize(0)
  await writes.stop()
  const unavailable = { status: 503, code: 'unavailable', message: expect.stringContaining('database is unavailable') }
  expect(await key.api('/tools/search_knowledge', { query: 'a' })).toMatchObject(unavailable)
  expect(await app.acme.admin.attempt('keys.create', { name: 'lost' })).toMatchObject(unavailable)

  limitFileSize('unlimited')
  expect((await key.call('create_knowledge_entry', { question: 'After', answer: 'All is well' })).isError).toBe(false)
  await app.restart()
  const stored = new Set(
    (await app.installation.query('SELECT "question" FROM "KnowledgeEntry"')).map(({ question }) => question),
  )
  expect(writes.answered.filter((args) => !stored.has(JSON.parse(args).question))).toEqual([])
  expect(await app.installation.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
})
