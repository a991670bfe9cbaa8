import { z } from 'zod'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import type { Tool } from '@/lib/gate/tool'
import { idSchema } from '@/lib/shared/schema'
import { changeInstallation } from './change'

const skillsOf = ({ gate }: Context): Tool[] => gate.builtInTools.filter((tool) => tool.skill)

export const listSkills = defineOperation({
  name: 'operator.listSkills',
  permission: 'operator',
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({
    items: skillsOf(ctx).map(({ name, title, skill, flagship }) => ({
      id: name,
      title: ctx.t(title),
      points: skill?.points ?? 0,
      flagship: flagship === true,
      online: !ctx.caller.rights.offlineSkills.has(name),
    })),
  }),
})

export const setSkill = defineOperation({
  name: 'operator.setSkill',
  permission: 'operator',
  effect: 'write',
  input: z.object({ id: idSchema, online: z.boolean() }),
  async run(ctx, { id: tool, online }) {
    if (!skillsOf(ctx).some(({ name }) => name === tool)) notFound()
    await changeInstallation(ctx, { action: 'operator.setSkill', target: tool, detail: { online } }, async (db) => {
      await db.offlineSkill.deleteMany({ where: { tool } })
      if (!online) await db.offlineSkill.create({ data: { tool } })
    })
    return { id: tool, online }
  },
})
