// A key with a large catalogue can list just these two tools, which keeps the rest out of the model's context.
import { z } from 'zod'
import { fail } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { compactMessages as m } from '@/lib/shared/messages/compact-list'
import { gateMessages } from '@/lib/shared/messages/gate'
import { described } from '@/lib/shared/schema'
import { parseInput } from './input'
import { defineTool, type Tool } from './tool'
import { listingOf } from './tool-listing'

const common = { capability: 'upstreams', onByDefault: true, compactOnly: true } as const
const anyObject = z.record(z.string(), z.unknown())

/** Latin words, and pairs of Han characters. */
function termsIn(query: string): string[] {
  const text = query.normalize('NFKC').toLowerCase()
  const pairs = [...text.matchAll(/(?=(\p{Script=Han}{2}))/gu)].flatMap(([, pair]) => pair ?? [])
  const words = text.match(/\p{Script=Han}+|[^\p{Script=Han}\p{P}\p{S}\s]+/gu) ?? []
  return [...new Set([...words, ...pairs])].slice(0, 50)
}

/** A term counts for more the fewer tools have it, and three times as much in a name or title. */
function rank(tools: readonly Tool[], query: string): Tool[] {
  const terms = termsIn(query)
  if (terms.length === 0) return [...tools]
  const scored = tools.map((tool) => ({
    tool,
    heading: [tool.name, ...Object.values(tool.title)].join(' ').toLowerCase(),
    body: Object.values(tool.description).join(' ').toLowerCase(),
    score: tool.name === query.trim() ? 1000 : 0,
  }))
  for (const term of terms) {
    const holders = scored.filter(({ heading, body }) => heading.includes(term) || body.includes(term))
    for (const holder of holders)
      holder.score += Math.log(1 + tools.length / holders.length) * (holder.heading.includes(term) ? 3 : 1)
  }
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ tool }) => tool)
}

const searchTools = defineTool({
  ...common,
  name: 'search_tools',
  title: m.searchTitle,
  description: m.searchDescription,
  effect: 'read',
  input: z.object({
    query: described(z.string().max(1000).default(''), m.query),
    limit: described(z.number().int().min(1).max(50).default(10), m.limit),
    offset: described(z.number().int().min(0).default(0), m.offset),
  }),
  output: z.object({ tools: z.array(anyObject), total: z.number() }),
  async run(ctx, { query, limit, offset }) {
    const matches = rank(await ctx.usableTools(), query)
    const data = {
      tools: matches.slice(offset, offset + limit).map((tool) => listingOf(tool, ctx.locale)),
      total: matches.length,
    }
    return { text: JSON.stringify(data), data }
  },
})

const nameSchema = z
  .string()
  .max(100)
  .refine((name) => name !== 'call_tool')

export const callToolByName = defineTool({
  ...common,
  name: 'call_tool',
  title: m.callTitle,
  description: m.callDescription,
  effect: 'external',
  input: z.object({ name: described(nameSchema, m.name), arguments: described(anyObject.default({}), m.arguments) }),
  output: anyObject,
  // The gate unwraps the call instead, so that the named tool is decided and recorded exactly as if called directly.
  run: () => fail('tool_unavailable', gateMessages.toolOff),
})

export const innerCall = (args: unknown, locale: Locale): z.output<typeof callToolByName.input> =>
  parseInput(callToolByName.input, args, locale)

export const compactTools: readonly Tool[] = [searchTools, callToolByName]
