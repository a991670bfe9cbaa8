import { z } from 'zod'
import { decrypt } from '@/lib/core/secrets'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { revealHidden } from '@/lib/shared/text'
import { describeApproval } from './list-approvals'
import { approvalSettings } from './settings'

export const getApproval = defineOperation({
  name: 'approvals.get',
  permission: ['approvals'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const row = (await ctx.db.approval.findUnique({ where: { id } })) ?? notFound()
    const tool = (await ctx.gate.catalogue(ctx)).byName.get(row.tool)
    const isOwn = row.memberId === ctx.caller.ownerId
    return {
      ...describeApproval(row),
      description: tool ? ctx.t(tool.description) : null,
      arguments: revealHidden(JSON.stringify(JSON.parse(decrypt(row.arguments)), null, 2)),
      mayApprove: !isOwn || (await approvalSettings(ctx)).selfApproval,
    }
  },
})
