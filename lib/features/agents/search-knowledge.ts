import { z } from 'zod'
import { type Found, noteIfMissed, retrieve } from '@/lib/features/knowledge'
import { type FoundEntry, foundEntrySchema, questionSchema } from '@/lib/features/knowledge/schema'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { defineTool } from '@/lib/gate/tool'
import { agentMessages as m } from '@/lib/shared/messages/agents'
import { described } from '@/lib/shared/schema'
import { agentsAt, chooseAgent } from './directory'

export const DEFAULT_TOP_K = 5

/** Models often send an empty string for what they mean to leave out, so that is allowed. */
export const optionalName = z.string().trim().max(100).optional()

const input = z.object({
  query: described(questionSchema, m.queryField),
  top_k: described(z.number().int().min(1).max(20).default(DEFAULT_TOP_K), m.topKField),
  agent_id: described(optionalName, m.agentField),
  category: described(optionalName, m.categoryField),
})

/** A search covers what the agent would read in a conversation, which is why it lives with the agents. */
async function search(ctx: Context, { query, top_k, agent_id, category }: z.output<typeof input>): Promise<Found> {
  const agent = chooseAgent(await agentsAt(ctx), agent_id)
  return retrieve(ctx, { query, limit: top_k, categoryIds: agent?.categoryIds, category })
}

export function quoteEntries(ctx: Context, items: readonly FoundEntry[]): string {
  const [q, a] = [ctx.t(m.questionPrefix), ctx.t(m.answerPrefix)]
  const text = items.map(({ question, answer }) => `${q}${question}\n${a}${answer}`).join('\n\n')
  return items[0]?.sample ? `${text}\n\n${ctx.t(m.sampleNotice)}` : text
}

export const searchKnowledge = defineTool({
  name: 'search_knowledge',
  title: m.searchTitle,
  description: m.searchDescription,
  capability: 'knowledge',
  onByDefault: true,
  effect: 'read',
  input,
  output: z.object({ items: z.array(foundEntrySchema), degraded: z.boolean() }),
  async run(ctx, args) {
    const found = await search(ctx, args)
    noteIfMissed(ctx.company.id, args.query, found)
    if (found.items.length === 0) return { text: ctx.t(m.nothingFound), data: found }
    const text = quoteEntries(ctx, found.items)
    return { text: found.degraded ? `${text}\n\n${ctx.t(m.degradedNotice)}` : text, data: found }
  },
})

/** The same search for editors, which leaves no call record and no missed query. */
export const testSearch = defineOperation({
  name: 'knowledge.search',
  permission: ['knowledge'],
  effect: 'read',
  input,
  run: search,
})
