// An MCP server of the 2025 era, written by hand so that a test can make it misbehave.

import type { Loose } from './installation'
import { startLoopback } from './loopback'

export const echoTool = (name = 'echo', extra: object = {}): Loose => ({
  name,
  description: 'Sends the text back',
  inputSchema: { type: 'object', properties: { text: { type: 'string' } } },
  ...extra,
})

export async function startUpstream(tools: Loose[] = [echoTool()]) {
  const state = {
    tools,
    /** The parameters of every tools/call. */
    calls: [] as Loose[],
    /** The headers and the address of every request. */
    seen: [] as string[],
    /** Takes over a tools/call, if set. */
    onCall: undefined as ((response: Loose, id: number) => void) | undefined,
  }
  const server = await startLoopback((request, response, body) => {
    state.seen.push(JSON.stringify([request.url, request.headers, String(body)]))
    const { id, method, params } = JSON.parse(String(body) || '{}')
    if (id === undefined || !method) return void response.writeHead(202).end()
    if (method === 'tools/call') state.calls.push(params)
    if (method === 'tools/call' && state.onCall) return state.onCall(response, id)
    const results: Loose = {
      initialize: {
        protocolVersion: '2025-06-18',
        capabilities: { tools: {} },
        serverInfo: { name: 'test', version: '1' },
      },
      'tools/list': { tools: state.tools },
      'tools/call': { content: [{ type: 'text', text: `echo ${params?.arguments?.text}` }] },
    }
    const answer = results[method]
      ? { result: results[method] }
      : { error: { code: -32601, message: 'Method not found' } }
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
  })
  return Object.assign(state, { url: `http://127.0.0.1:${server.port}/mcp`, close: server.close })
}
