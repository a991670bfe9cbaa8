// What Gatehouse is measured against. Prints its port.
import { createServer } from 'node:http'
import { toNodeHandler } from '@modelcontextprotocol/node'
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server'
import { z } from 'zod'

function withBody(answer) {
  return (request, response) => {
    const chunks = []
    request.on('data', (chunk) => chunks.push(chunk))
    request.on('end', () => {
      const reply = answer(JSON.parse(Buffer.concat(chunks).toString() || '{}'))
      response.statusCode = reply ? 200 : 202
      response.setHeader('content-type', 'application/json').end(JSON.stringify(reply))
    })
  }
}

const inputSchema = z.object({ text: z.string() })
const echo = ({ text }) => ({ content: [{ type: 'text', text }], isError: false })

const peers = {
  /** The ceiling: parse a request and send it back. */
  echo: () => withBody((result) => ({ result })),

  /** The SDK's documented stateless server: ten trivial tools, no authentication, no log. */
  sdk: () =>
    toNodeHandler(
      createMcpHandler(() => {
        const server = new McpServer({ name: 'peer', version: '1' })
        for (let index = 0; index < 10; index++)
          server.registerTool(`echo_${index}`, { description: 'Echo', inputSchema }, echo)
        return server
      }),
    ),

  /** An MCP server that costs next to nothing, to put behind Gatehouse. It has as many tools as its argument says. */
  upstream(count = 1) {
    const tools = Array.from({ length: Number(count) }, (_, index) => ({
      name: `echo_${index}`,
      description: 'Sends back the text that it is given, unchanged.',
      inputSchema: z.toJSONSchema(inputSchema),
    }))
    const results = {
      initialize: ({ protocolVersion }) => ({
        protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'peer', version: '1' },
      }),
      'tools/list': () => ({ tools }),
      'tools/call': (params) => echo(params.arguments),
    }
    return withBody(({ id, method, params }) => {
      if (id === undefined) return undefined
      const result = results[method]?.(params)
      return { jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'Method not found' } }) }
    })
  },
}

const server = createServer(peers[process.argv[2]](process.argv[3]))
server.listen(0, '127.0.0.1', () => console.log(server.address().port))
