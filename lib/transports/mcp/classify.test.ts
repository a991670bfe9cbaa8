import { classifyInboundRequest } from '@modelcontextprotocol/server'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { classify } from './classify'

const odd = fc.oneof(fc.constantFrom(undefined, null, 1.5, 2 ** 53, [], {}), fc.jsonValue({ maxDepth: 1 }))
const mostly = (usual) => fc.oneof({ arbitrary: usual, weight: 12 }, odd)
const seldom = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 12 }, value)
const id = mostly(fc.oneof(fc.integer(), fc.string()))
const revision = fc.constantFrom('2026-07-28', '2026-07-28', '2025-11-25')
const method = fc.constantFrom('tools/call', 'tools/call', 'tools/call', 'initialize', 'notifications/initialized')

const ownMeta = {
  progressToken: id,
  'vendor/callId': odd,
  traceparent: odd,
  'io.modelcontextprotocol/related-task': seldom(odd),
}
const modernMeta = {
  ...ownMeta,
  'io.modelcontextprotocol/protocolVersion': mostly(revision),
  'io.modelcontextprotocol/clientCapabilities': mostly(fc.constant({})),
  'io.modelcontextprotocol/clientInfo': mostly(fc.constant({ name: 'client', version: '1' })),
}
const _meta = mostly(fc.oneof(fc.record(ownMeta), fc.record(modernMeta)))
const message = fc.record({
  jsonrpc: mostly(fc.constant('2.0')),
  id,
  method: mostly(method),
  params: mostly(fc.record({ name: mostly(fc.constant('tool')), arguments: odd, _meta })),
  result: seldom(odd),
})

test('a remembered route is the one that the SDK gives the whole message', async () => {
  const seen = new Set()
  await fc.assert(
    fc.property(message, fc.option(revision), fc.option(method), (generated, version, methodHeader) => {
      const body = JSON.parse(JSON.stringify(generated))
      const headers = new Headers()
      if (version) headers.set('mcp-protocol-version', version)
      if (methodHeader) headers.set('mcp-method', methodHeader)
      const { kind, code } = classifyInboundRequest({
        httpMethod: 'POST',
        body,
        protocolVersionHeader: version ?? undefined,
        mcpMethodHeader: methodHeader ?? undefined,
      })
      expect(classify(body, headers)).toEqual({ kind, code })
      seen.add(code ?? kind)
    }),
    { seed: 12, numRuns: 5000 },
  )
  expect([...seen].sort()).toEqual([-32020, -32600, -32602, 'legacy', 'modern'])
})
