import { z } from 'zod'
import { type Db, DbNull } from '@/lib/core/db'
import { cleanText } from '@/lib/core/tables'
import { requireEveryCategory } from '@/lib/features/knowledge'
import { changeOf } from '@/lib/gate/change-topic'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { agentMessages as m } from '@/lib/shared/messages/agents'
import { idSchema } from '@/lib/shared/schema'
import { AGENTS, agentsAt } from './directory'
import { agentFields, agentLimits } from './schema'

/** An agent's instructions and categories affect everyone's answers, so a member limited to some categories may not edit it. */
function changeAgents<T extends { name: string }>(
  ctx: Context,
  action: string,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  requireEveryCategory(ctx)
  return changeOf(AGENTS)(ctx, ({ name }: T) => ({ action, target: name }), work)
}

export const listAgents = defineOperation({
  name: 'agents.list',
  permission: ['knowledge'],
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({ items: await agentsAt(ctx) }),
})

export const saveAgent = defineOperation({
  name: 'agents.save',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({ id: idSchema.optional(), ...agentFields }),
  run: (ctx, { id, categoryIds, ...fields }) =>
    changeAgents(ctx, 'agents.save', async (db) => {
      const name = cleanText(fields.name)
      const others = await db.agent.findMany({ where: { id: { not: id } }, select: { name: true } })
      if (id && !(await db.agent.count({ where: { id } }))) notFound()
      if (others.some((other) => other.name === name)) fail('conflict', m.nameTaken, { name })
      if (others.length >= agentLimits.agents) fail('quota_exceeded', m.tooManyAgents, { limit: agentLimits.agents })
      const ids = categoryIds && [...new Set(categoryIds)]
      if (ids && (await db.knowledgeCategory.count({ where: { id: { in: ids } } })) < ids.length) notFound()
      if (fields.isDefault) await db.agent.updateMany({ data: { isDefault: false } })
      const instructions = cleanText(fields.instructions)
      const data = { ...fields, name, instructions, model: fields.model || null, categoryIds: ids ?? DbNull }
      const select = { id: true, name: true }
      if (id) return db.agent.update({ where: { id }, data, select })
      return db.agent.create({ data: { ...data, id: newId('agt'), companyId: ctx.company.id }, select })
    }),
})

/** Its conversations go with it. */
export const deleteAgent = defineOperation({
  name: 'agents.delete',
  permission: ['knowledge'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  run: (ctx, { id }) =>
    changeAgents(ctx, 'agents.delete', async (db) => {
      const agent = (await db.agent.findFirst({ where: { id }, select: { id: true, name: true } })) ?? notFound()
      await db.agent.deleteMany({ where: { id } })
      return agent
    }),
})
