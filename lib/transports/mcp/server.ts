import { type ListToolsResult, ResourceNotFoundError, Server, type ServerContext } from '@modelcontextprotocol/server'
import type { CallOptions } from '@/lib/gate/call-tool'
import type { Caller } from '@/lib/gate/caller'
import { Context } from '@/lib/gate/context'
import type { Gate } from '@/lib/gate/gate'
import { AppError, fail } from '@/lib/shared/errors'
import { type Locale, msg } from '@/lib/shared/i18n'
import { gateMessages } from '@/lib/shared/messages/gate'
import { callTool, listTools, serverInfo, toProtocolError } from './methods'

export interface McpSession {
  readonly gate: Gate
  /** Asked for each request, so that a long-lived connection never holds stale rights. */
  caller(): Caller | Promise<Caller>
  options(request: ServerContext): CallOptions
}

/** The SDK's low-level server: `McpServer` would turn a switched-off tool into a protocol error. */
export function createMcpServer(session: McpSession): Server {
  const { gate } = session
  const { library } = gate
  const server = new Server(serverInfo, { capabilities: { tools: {}, ...(library && { resources: {}, prompts: {} }) } })

  const asCaller =
    <Request, Result>(answer: (ctx: Context, request: Request) => Promise<Result>) =>
    async (request: Request, serverContext: ServerContext): Promise<Result> => {
      const options = session.options(serverContext)
      let locale: Locale = 'en'
      try {
        const ctx = new Context(gate, await session.caller(), options)
        locale = ctx.locale
        return await answer(ctx, request)
      } catch (error) {
        throw toProtocolError(error, locale, options.requestId)
      }
    }

  server.setRequestHandler(
    'tools/list',
    asCaller(async ({ caller }) => ({ tools: await listTools(gate, caller) }) as ListToolsResult),
  )
  server.setRequestHandler(
    'tools/call',
    asCaller(({ caller, options }, { params }) => callTool(gate, caller, params, options)),
  )
  if (!library) return server

  const ifUsable = async <T>(ctx: Context, tool: string, list: (ctx: Context) => Promise<T[]>): Promise<T[]> =>
    (await gate.mayUse(ctx.caller, tool)) ? list(ctx) : []

  server.setRequestHandler(
    'resources/list',
    asCaller(async (ctx) => ({ resources: await ifUsable(ctx, library.resourcesFollow, library.resources) })),
  )
  server.setRequestHandler(
    'resources/templates/list',
    asCaller(async (ctx) => ({
      resourceTemplates: await ifUsable(ctx, library.resourcesFollow, library.resourceTemplates),
    })),
  )
  server.setRequestHandler(
    'resources/read',
    asCaller(async ({ caller, options }, { params: { uri } }) => {
      const outcome = await gate.callTool(caller, library.resourcesFollow, { uri }, options)
      if (outcome.ok) return { contents: library.resourceContents(uri, outcome.text) }
      if (outcome.code === 'not_found') throw new ResourceNotFoundError(uri, outcome.text)
      throw new AppError(outcome.code, msg(outcome.text, outcome.text))
    }),
  )
  server.setRequestHandler(
    'prompts/list',
    asCaller(async (ctx) => ({ prompts: await ifUsable(ctx, library.promptsFollow, library.prompts) })),
  )
  server.setRequestHandler(
    'prompts/get',
    asCaller(async (ctx, { params }) => {
      if (!(await gate.mayUse(ctx.caller, library.promptsFollow))) fail('tool_unavailable', gateMessages.toolOff)
      return library.prompt(ctx, params.name, params.arguments ?? {})
    }),
  )
  return server
}
