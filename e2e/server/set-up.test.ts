import fs from 'node:fs'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Installation, KeyClient, PASSWORD, type Server } from '@/e2e/support/gatehouse'

let installation: Installation
let server: Server
beforeAll(async () => {
  installation = await Installation.create({ GATEHOUSE_SECRET: '' })
  server = await installation.serve()
})
afterAll(() => installation.remove())

async function complete(input) {
  const body = JSON.stringify({ username: 'boss', password: PASSWORD, ...input })
  return (
    await fetch(`${server.url}/api/console/setup.complete`, { method: 'POST', headers: { origin: server.url }, body })
  ).json()
}

test('the printed link sets up one company, once, and ends on a working key', async () => {
  await expect.poll(() => server.output()).toContain('/setup?token=')
  const token = /token=(\w+)/.exec(server.output())[1]
  expect(await complete({ code: 'thief', token: 'guess' })).toMatchObject({ code: 'forbidden' })

  const replies = await Promise.all(['one', 'two', 'three'].map((code) => complete({ code, token, sample: true })))
  expect(replies.map((reply) => reply.code ?? 'made').sort()).toEqual(['conflict', 'conflict', 'made'])
  const { company, key, keyId } = replies.find((reply) => reply.success).data
  const client = new KeyClient({ installation, url: server.url }, company, key, keyId)
  expect(await client.toolNames()).toContain('search_knowledge')
  expect(await installation.query('SELECT "planId" FROM "Company"')).toEqual([{ planId: 'unlimited' }])
})

test('replicas print the same link, and another database with the same secret prints another', async () => {
  const first = await Installation.create()
  const second = await Installation.create({ GATEHOUSE_SECRET: first.secret })
  onTestFinished(() => Promise.all([first.remove(), second.remove()]))
  const tokenOf = async (started) => {
    const { output } = await started
    await expect.poll(output).toMatch(/token=\w{32}/)
    return /token=(\w+)/.exec(output())[1]
  }
  const [one, replica, other] = await Promise.all([first.serve(), first.serve(), second.serve()].map(tokenOf))
  expect(replica).toBe(one)
  expect(other).not.toBe(one)
})

test('the generated secret is readable by its owner only', () => {
  expect(fs.statSync(`${installation.dataDir}/secret`).mode & 0o777).toBe(0o600)
})

test('init makes another company whose admin is not the operator, and names the cause of each failure', async () => {
  const init = (...args) => installation.run(['init', '--user', 'admin', '--json', ...args])
  const { stdout } = await init('--company', 'Second')
  expect(JSON.parse(stdout)).toEqual({
    company: 'Second',
    key: expect.stringMatching(/^sk-[0-9a-f]{48}$/),
    key_id: expect.any(String),
  })
  expect(await installation.query('SELECT "username" FROM "Member" WHERE "operator"')).toEqual([{ username: 'boss' }])

  const failure = (cause) => ({ status: 1, stdout: '', stderr: expect.stringContaining(cause) })
  expect(await init('--company', 'SECOND')).toEqual(failure('is taken'))
  expect(await init('--company', 'a b')).toEqual(failure('letters, digits'))
  expect(await init('--company', 'third', '--plan', 'gold')).toEqual(failure('basic'))
  expect(await installation.run(['key', 'create', '--company', 'second', '--enable', 'serch'])).toEqual(
    failure('no tool named serch'),
  )
  expect(await installation.run(['migrate'], { GATEHOUSE_IP_RATE_LIMIT: 'many' })).toEqual(
    failure('GATEHOUSE_IP_RATE_LIMIT'),
  )
})

test('a port that is in use is named, with the way to choose another', async () => {
  const { port } = installation.servers[0]
  const { status, stderr } = await installation.run(['serve'], { PORT: String(port) })
  expect([status, stderr]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)])
})

test('an older Node is told which one is needed, before anything else is loaded', async () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,`node`,{value:`24.15.0`})'
  const { status, stderr } = await installation.run(['serve'], { NODE_OPTIONS: `--import=${pretend}` })
  expect([status, stderr]).toEqual([1, 'Gatehouse needs Node 26 or later, and this is Node 24.15.0.\n'])
})
