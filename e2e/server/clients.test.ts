import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { clientKinds, connectClient } from '@/e2e/support/mcp-clients'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start()
  await app.acme.admin.do('knowledge.create', { question: '海运截单时间是什么时候？', answer: '开船前两天 16:00。' })
})
afterAll(() => app.stop())

test.each(clientKinds)('%s lists and calls tools, and the call is recorded', async (kind) => {
  const key = await app.acme.createKey({ name: kind })
  const client = await connectClient(kind, key)
  const { tools } = await client.listTools()
  expect(tools.find((tool) => tool.name === 'search_knowledge').annotations).toEqual({ readOnlyHint: true })

  const found = await client.callTool({ name: 'search_knowledge', arguments: { query: '截单时间' } })
  expect(found.structuredContent.items[0].answer).toBe('开船前两天 16:00。')
  expect(found.content[0].text).toContain('开船前两天 16:00。')

  const off = await client.callTool({ name: 'create_knowledge_entry', arguments: { question: 'q', answer: 'a' } })
  expect(off).toMatchObject({ isError: true, content: [{ text: '该工具已关闭' }] })
  expect(off.structuredContent).toBeUndefined()
  await expect(client.callTool({ name: 'nothing', arguments: {} })).rejects.toMatchObject({ code: -32602 })
  await client.close()

  const { items } = await app.acme.admin.do('calls.list', { keyId: key.keyId })
  expect(items.map((call) => [call.tool, call.status, call.source, call.caller])).toEqual([
    ['create_knowledge_entry', 'business_error', 'key', kind],
    ['search_knowledge', 'success', 'key', kind],
  ])
})

test('a bare request, as from curl, lists tools with no handshake', async () => {
  expect(await app.acme.toolNames()).toContain('search_knowledge')
})

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
  'revision %s gets JSON and no session',
  async (revision) => {
    const clientInfo = { name: 'test', version: '1' }
    const response = await app.acme.post('initialize', { protocolVersion: revision, capabilities: {}, clientInfo })
    expect(response.headers.get('content-type')).toBe('application/json')
    expect(response.headers.has('mcp-session-id')).toBe(false)
    expect((await response.json()).result.protocolVersion).toBe(revision)
  },
)

test('a notification gets 202 and no body, ping an empty result, and an unknown method -32601', async () => {
  const body = JSON.stringify({ jsonrpc: '2.0', method: 'notifications/initialized' })
  const response = await fetch(app.acme.mcpUrl, { method: 'POST', headers: app.acme.headers, body })
  expect([response.status, await response.text()]).toEqual([202, ''])
  expect((await app.acme.rpc('ping')).result).toEqual({})
  expect((await app.acme.rpc('no/such')).error.code).toBe(-32601)
})

test('malformed arguments are -32602, name the field and its limit, and leave no record', async () => {
  const before = await app.acme.records()
  const { error } = await app.acme.rpc('tools/call', { name: 'search_knowledge', arguments: { query: 'a', top_k: 21 } })
  expect(error).toMatchObject({ code: -32602, message: expect.stringMatching(/top_k.*20/) })
  expect(await app.acme.records()).toEqual(before)
})

test('null stands for a parameter that was left out', async () => {
  expect((await app.acme.call('search_knowledge', { query: '截单', top_k: null, category: null })).isError).toBe(false)
})

test('every schema is a flat object that all model APIs accept', async () => {
  const { result } = await (await app.acme.createKey({ enable: 'all' })).rpc('tools/list')
  for (const { name, inputSchema, description } of result.tools) {
    expect(name).toMatch(/^[A-Za-z0-9_-]{1,64}$/)
    expect(description, name).not.toBe('')
    expect(inputSchema, name).toMatchObject({ type: 'object', properties: expect.any(Object) })
    expect(inputSchema, name).not.toHaveProperty('anyOf')
    expect(JSON.stringify(inputSchema), name).not.toMatch(/"(\$ref|\$schema|const|exclusiveMinimum)":/)
  }
})

test('the open API runs the same tool through the same gate', async () => {
  const found = await app.acme.api('/tools/search_knowledge', { query: '截单时间' })
  expect(found).toMatchObject({ status: 200, success: true, data: { items: [{ answer: '开船前两天 16:00。' }] } })
  expect((await app.acme.records()).at(-1)).toMatchObject({ source: 'api', status: 'success' })
  expect(await app.acme.api('/tools/create_knowledge_entry', {})).toEqual({
    status: 403,
    success: false,
    code: 'tool_unavailable',
    message: '该工具已关闭',
  })
  expect(await app.acme.api('/tools/search_knowledge', {})).toMatchObject({ status: 400, code: 'invalid_input' })
  expect(await app.acme.api('/tools/nothing', {})).toMatchObject({ status: 404, code: 'not_found' })
})

test("the OpenAPI document lists every built-in tool, or with a key only that key's", async () => {
  const open = await (await fetch(`${app.url}/api/v1/openapi.json`)).json()
  expect(
    open.paths['/tools/create_knowledge_entry'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['question', 'answer'])
  const own = await (await app.acme.createKey({ capabilities: ['knowledge'] })).api('/openapi.json')
  expect(Object.keys(own.paths)).toEqual(['/tools/search_knowledge'])
})
