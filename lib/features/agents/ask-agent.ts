import { z } from 'zod'
import { excerpt } from '@/lib/core/tables'
import { noteIfMissed, retrieve } from '@/lib/features/knowledge'
import type { Context } from '@/lib/gate/context'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { agentMessages as m } from '@/lib/shared/messages/agents'
import { described } from '@/lib/shared/schema'
import { answer, type Exchange, queryOf } from './answer'
import { type Agent, agentsAt, chooseAgent } from './directory'
import { agentLimits, type Source, sourceSchema } from './schema'
import { DEFAULT_TOP_K, optionalName } from './search-knowledge'

const REMEMBERED_EXCHANGES = 20

export const askInput = z.object({
  message: described(z.string().trim().min(1).max(agentLimits.message), m.messageField),
  agent_id: described(optionalName, m.agentField),
  session_id: described(optionalName, m.sessionField),
})

export const askOutput = z.object({ session_id: z.string(), answer: z.string(), sources: z.array(sourceSchema) })

async function open(
  ctx: Context,
  { agent_id, session_id }: z.output<typeof askInput>,
): Promise<{ agent: Agent; history: Exchange[] }> {
  const agents = await agentsAt(ctx)
  if (!session_id) return { agent: chooseAgent(agents, agent_id) ?? fail('not_configured', m.noAgents), history: [] }
  const conversation = await ctx.db.conversation.findFirst({
    where: { id: session_id, ownerId: ctx.caller.ownerId },
    include: {
      turns: { orderBy: { id: 'desc' }, take: REMEMBERED_EXCHANGES, select: { message: true, answer: true } },
    },
  })
  if (!conversation) fail('not_found', m.noSuchSession)
  const agent = chooseAgent(agents, agent_id || conversation.agentId)
  if (agent?.id !== conversation.agentId) fail('conflict', m.otherAgentsSession)
  return { agent, history: conversation.turns.reverse() }
}

/** Returns the conversation's id. */
function remember(
  ctx: Context,
  agent: Agent,
  input: z.output<typeof askInput>,
  turn: (Exchange & { sources: Source[] }) | undefined,
): Promise<string> {
  const companyId = ctx.company.id
  const id = input.session_id || newId('conv')
  const updatedAt = new Date()
  return ctx.transaction(async (db) => {
    // The agent or the conversation may have been deleted while the model was answering.
    if (input.session_id) {
      const { count } = await db.conversation.updateMany({ where: { id }, data: { updatedAt } })
      if (count === 0) fail('not_found', m.noSuchSession)
    } else {
      if (!(await db.agent.count({ where: { id: agent.id } }))) fail('not_found', m.agentUnavailable)
      const data = {
        id,
        companyId,
        agentId: agent.id,
        ownerId: ctx.caller.ownerId,
        title: excerpt(input.message),
        updatedAt,
      }
      await db.conversation.createMany({ data })
    }
    if (turn)
      await db.conversationTurn.createMany({ data: { id: newId('turn'), companyId, conversationId: id, ...turn } })
    return id
  })
}

export const askAgent = defineTool({
  name: 'ask_agent',
  title: m.askTitle,
  description: m.askDescription,
  capability: 'agent',
  onByDefault: true,
  effect: 'read',
  rest: { method: 'POST', path: '/chat' },
  input: askInput,
  output: askOutput,
  async run(ctx, input) {
    const { message } = input
    const { agent, history } = await open(ctx, input)
    const query = queryOf(message)
    const found = await retrieve(ctx, { query, limit: DEFAULT_TOP_K, categoryIds: agent.categoryIds })
    // A follow-up means little without its conversation.
    if (history.length === 0) noteIfMissed(ctx.company.id, query, found)

    const { text, entries, remembered } = await answer(ctx, agent, history, message, found)
    const sources = entries.map(({ answer: _, ...source }) => source)
    // PostgreSQL cannot store NUL, which a model may produce.
    const turn = { message, answer: text.replaceAll('\0', '').toWellFormed(), sources }
    const sessionId = await remember(ctx, agent, input, remembered ? turn : undefined)
    const cited =
      sources.length > 0 ? `${ctx.t(m.sources)}${sources.map(({ question }) => excerpt(question)).join(' | ')}\n` : ''
    return {
      text: `${text}\n\n${cited}session_id: ${sessionId}`,
      data: { session_id: sessionId, answer: text, sources },
    }
  },
})
