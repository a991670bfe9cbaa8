import { z } from 'zod'
import { nameInput, startFields, tokenBudgetInput } from '@/lib/features/workflows/inputs'
import { createExecution } from '@/lib/features/workflows/store/create-execution'
import { writeAudit } from '@/lib/gate/audit'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'

/** Only an execution's owner can pick it up. Making one for another is for those who could see and use it anyway. */
function otherOwners(ctx: Context): { id: string; name: string }[] {
  if (!ctx.can('mcp.manage') || !ctx.can('audit')) return []
  const keys = [...ctx.caller.rights.keys.values()]
    .filter((key) => !key.memberId && !key.revokedAt && key.capabilities.has('workflows'))
    .map(({ id, name, hint }) => ({ id, name: `${name} (sk-…${hint})` }))
  return [...keys, { id: 'stdio', name: 'gatehouse stdio' }]
}

export const listOwners = defineOperation({
  name: 'workflows.owners',
  permission: ['workflows'],
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => otherOwners(ctx),
})

export const startExecution = defineOperation({
  name: 'workflows.start',
  permission: ['workflows'],
  effect: 'write',
  input: z.object({ workflow: nameInput, ...startFields, tokenBudget: tokenBudgetInput, ownerId: idSchema.optional() }),
  async run(ctx, input) {
    if (input.ownerId && !otherOwners(ctx).some(({ id }) => id === input.ownerId)) notFound()
    const { id } = await createExecution(ctx, { ...input, waitForClient: true }, (db, made) =>
      writeAudit(db, ctx.caller, {
        action: 'workflows.start',
        target: input.workflow,
        detail: { id: made, ownerId: input.ownerId },
      }),
    )
    return { id }
  },
})
