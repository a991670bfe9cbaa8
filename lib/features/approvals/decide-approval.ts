import { z } from 'zod'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { approvalMessages as m } from '@/lib/shared/messages/approvals'
import { idSchema } from '@/lib/shared/schema'
import { approvalSettings } from './settings'

export const decideApproval = defineOperation({
  name: 'approvals.decide',
  permission: ['approvals'],
  effect: 'write',
  input: z.object({ id: idSchema, approve: z.boolean(), comment: z.string().trim().max(1000).optional() }),
  async run(ctx, { id, approve, comment }) {
    const request = (await ctx.db.approval.findUnique({ where: { id }, omit: { arguments: true } })) ?? notFound()
    const { selfApproval, validMinutes } = await approvalSettings(ctx)
    if (approve && request.memberId === ctx.caller.ownerId && !selfApproval) fail('forbidden', m.ownCall)
    const status = approve ? 'approved' : 'denied'
    const detail = { id, caller: request.caller, comment }
    await ctx.change(
      { action: approve ? 'approvals.approve' : 'approvals.decline', target: request.tool, detail },
      async (db) => {
        const now = new Date()
        const { count } = await db.approval.updateMany({
          where: { id, status: 'pending', expiresAt: { gt: now } },
          data: {
            status,
            comment,
            decidedBy: ctx.caller.name,
            decidedAt: now,
            expiresAt: new Date(now.getTime() + validMinutes * 60_000),
          },
        })
        if (count === 0) fail('conflict', m.settled)
      },
    )
    return { id, status }
  },
})
