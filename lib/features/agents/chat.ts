import { z } from 'zod'
import { obstacleTo } from '@/lib/gate/decide'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import { idSchema } from '@/lib/shared/schema'
import { askAgent, askInput, type askOutput } from './ask-agent'
import { agentsAt } from './directory'
import type { Source } from './schema'

// The console's chat. Every member has it, and sees only their own conversations.

const LISTED_CONVERSATIONS = 100
const SHOWN_TURNS = 200

export const describeChat = defineOperation({
  name: 'chat.home',
  permission: 'member',
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const obstacle = obstacleTo(ctx.caller, askAgent)
    return {
      agents: (await agentsAt(ctx)).flatMap(({ id, name, enabled }) => (enabled ? { id, name } : [])),
      unavailable: obstacle ? ctx.t(obstacle.message) : null,
      conversations: await ctx.db.conversation.findMany({
        where: { ownerId: ctx.caller.ownerId },
        orderBy: { updatedAt: 'desc' },
        take: LISTED_CONVERSATIONS,
        select: { id: true, title: true, agent: { select: { name: true } } },
      }),
    }
  },
})

export const sendChat = defineOperation({
  name: 'chat.send',
  permission: 'member',
  effect: 'read',
  input: askInput,
  async run(ctx, input) {
    const outcome = await ctx.callTool(askAgent.name, input)
    return outcome.ok
      ? (outcome.data as z.output<typeof askOutput>)
      : fail(outcome.code, msg(outcome.text, outcome.text))
  },
})

export const getChat = defineOperation({
  name: 'chat.get',
  permission: 'member',
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { turns } =
      (await ctx.db.conversation.findFirst({
        where: { id, ownerId: ctx.caller.ownerId },
        include: { turns: { orderBy: { id: 'desc' }, take: SHOWN_TURNS } },
      })) ?? notFound()
    return {
      turns: turns
        .reverse()
        .map(({ id, message, answer, sources }) => ({ id, message, answer, sources: sources as Source[] })),
    }
  },
})

export const deleteChat = defineOperation({
  name: 'chat.delete',
  permission: 'member',
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    await ctx.change({ action: 'chat.delete', target: id }, async (db) => {
      if ((await db.conversation.deleteMany({ where: { id, ownerId: ctx.caller.ownerId } })).count === 0) notFound()
    })
    return { id }
  },
})
