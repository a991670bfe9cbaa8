import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:http'
import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler, inputRequired, McpServer } from '@modelcontextprotocol/server'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { Gatehouse, projectRoot } from '@/e2e/support/gatehouse'
import { clientKinds, connectClient } from '@/e2e/support/mcp-clients'
import { freePort } from '@/e2e/support/services'

const everythingPath = `${projectRoot}/node_modules/@modelcontextprotocol/server-everything/dist/index.js`

let app: Gatehouse
let everything
let everythingUrl
let key
beforeAll(async () => {
  const port = await freePort()
  everything = spawn(process.execPath, [everythingPath, 'streamableHttp'], {
    env: { PORT: `${port}` },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  everythingUrl = `http://127.0.0.1:${port}/mcp`
  ;[app] = await Promise.all([
    Gatehouse.start({ env: { GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1' }, init: ['--locale', 'en'] }),
    vi.waitFor(() => fetch(everythingUrl), 30_000),
  ])
  await app.installation.cli('upstream', 'add', 'all', everythingUrl, '--company', 'acme')
  key = await app.acme.createKey({ capabilities: ['upstreams'], enable: 'all' })
})
afterAll(async () => {
  everything.kill()
  await app.stop()
})

const calls = [
  ['echo', { message: '你好 "there"' }],
  ['get-sum', { a: 1, b: 2.5 }],
  ['get-sum', { a: 'wrong' }],
  ['get-tiny-image', {}],
  ['get-annotated-message', { messageType: 'error', includeImage: true }],
  ['get-resource-links', { count: 3 }],
  ['get-structured-content', { location: 'Chicago' }],
  ['trigger-long-running-operation', { duration: 0.2, steps: 2 }],
]

test.each(clientKinds)("server-everything's schemas and results reach %s unchanged", async (kind) => {
  const direct = await connectClient('sdk 1', { mcpUrl: everythingUrl, key: 'none' })
  const gated = await connectClient(kind, key)
  const pinned = ({ name, title, description, inputSchema, outputSchema, annotations }, prefix = '') => [
    prefix + name,
    { title, description, inputSchema, outputSchema, annotations },
  ]
  const theirs = (await direct.listTools()).tools.map((tool) => pinned(tool, 'all__'))
  expect(Object.fromEntries((await gated.listTools()).tools.map((tool) => pinned(tool)))).toEqual(
    Object.fromEntries(theirs),
  )
  for (const [name, args] of calls) {
    const { _meta, ...result } = await gated.callTool({ name: `all__${name}`, arguments: args })
    expect(result, name).toEqual(await direct.callTool({ name, arguments: args }))
  }
  await Promise.all([direct.close(), gated.close()])
})

test('a tool that needs tasks fails with a clear message', async () => {
  expect(await key.call('all__simulate-research-query', { topic: 'x' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('MCP task'),
  })
})

async function serveSdk(legacy) {
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: 'modern', version: '1' })
      const inputSchema = z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) })
      server.registerTool('locate', { inputSchema }, ({ region }) => ({ content: [{ type: 'text', text: region }] }))
      server.registerTool('plain', {}, () => ({ content: [{ type: 'text', text: 'plain' }] }))
      const confirm = inputRequired.elicit({ message: 'Sure?', requestedSchema: { type: 'object', properties: {} } })
      server.registerTool('ask', {}, () => inputRequired({ inputRequests: { confirm } }))
      return server
    },
    { legacy },
  )
  const server = createServer(toNodeHandler(handler)).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}/mcp`
}

test('a server that speaks only the 2026 era works, and its tool that needs elicitation fails with a clear message', async () => {
  await app.acme.admin.do('upstreams.add', { name: 'new', target: { kind: 'mcp', url: await serveSdk('reject') } })
  const client = await app.acme.createKey({ enable: ['new__locate', 'new__plain', 'new__ask'] })
  expect((await client.call('new__locate', { region: '宁波' })).content).toEqual([{ type: 'text', text: '宁波' }])
  expect((await client.call('new__plain')).text).toBe('plain')
  expect(await client.call('new__ask')).toMatchObject({ isError: true, text: expect.stringContaining('elicitation') })
})

// It finds the server's children in /proc.
test.runIf(process.platform === 'linux')(
  "only the operator adds a command; it gets none of the server's secrets, restarts after a crash, and ends with the server",
  async () => {
    const target = { kind: 'stdio', command: process.execPath, args: [everythingPath, 'stdio'], env: { GIVEN: 'yes' } }
    const manager = await app.acme.addMember('manager', ['mcp.manage'])
    expect(await manager.attempt('upstreams.add', { name: 'local', target })).toMatchObject({ status: 403 })
    const relative = { ...target, args: ['server.js'] }
    expect((await app.acme.admin.attempt('upstreams.add', { name: 'local', target: relative })).message).toContain(
      'full paths',
    )
    const { id } = await app.acme.admin.do('upstreams.add', { name: 'local', target })
    expect(
      await manager.attempt('upstreams.update', { id, target: { env: { NODE_OPTIONS: '--version' } } }),
    ).toMatchObject({ status: 403 })

    const client = await app.acme.createKey({ enable: ['local__get-env'] })
    const { text } = await client.call('local__get-env')
    expect(JSON.parse(text).GIVEN).toBe('yes')
    expect(text).not.toContain('GATEHOUSE')

    const { pid } = app.server.process
    const children = () => fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean)
    await expect.poll(children).toHaveLength(1)
    process.kill(Number(children()[0]), 'SIGKILL')
    await expect.poll(children).toEqual([])
    expect((await client.call('local__get-env')).isError).toBeFalsy()
    const [child] = children()
    await app.server.stop('SIGTERM')
    expect(fs.existsSync(`/proc/${child}`)).toBe(false)
  },
)
