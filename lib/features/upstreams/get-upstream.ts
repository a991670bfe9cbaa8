import { stringify as canonical } from 'safe-stable-stringify'
import { z } from 'zod'
import { hashToken } from '@/lib/core/secrets'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { compareNames, revealHidden } from '@/lib/shared/text'
import { describeUpstream } from './list-upstreams'
import type { ToolDefinition } from './schema'
import { riskyKeywords } from './tool-names'

const forReview = (definition: string): string => revealHidden(canonical(JSON.parse(definition), null, 2) ?? '')

export const getUpstream = defineOperation({
  name: 'upstreams.get',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const include = { tools: { where: { gone: false } } } as const
    const upstream = (await ctx.db.upstream.findUnique({ where: { id }, include })) ?? notFound()
    const keys = [...ctx.caller.rights.keys.values()].filter(
      (key) => !key.revokedAt && key.capabilities.has('upstreams'),
    )
    const tools = upstream.tools.map(({ id: toolId, name, pinned, changed }) => {
      const { description = '', inputSchema, needsTasks }: ToolDefinition = JSON.parse(pinned)
      return {
        id: toolId,
        name,
        description,
        needsTasks: needsTasks === true,
        riskyKeywords: riskyKeywords(inputSchema),
        keysWithItOn: keys.filter((key) => (key.switches.get(name) ?? 'off') !== 'off').length,
        change:
          changed === null ? null : { before: forReview(pinned), after: forReview(changed), hash: hashToken(changed) },
      }
    })
    return { ...describeUpstream(ctx, upstream), tools: tools.sort((a, b) => compareNames(a.name, b.name)) }
  },
})
