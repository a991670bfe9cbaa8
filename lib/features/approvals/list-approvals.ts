import { z } from 'zod'
import type { Rows } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { pageFields, pageWindow } from '@/lib/shared/schema'

type Status = 'pending' | 'approved' | 'denied' | 'used' | 'expired'

export function describeApproval(row: Omit<Rows.Approval, 'arguments'>) {
  const { id, caller, keyName, tool, decidedBy, decidedAt, comment, expiresAt, createdAt } = row
  const lapsed = (row.status === 'pending' || row.status === 'approved') && expiresAt <= new Date()
  const status = (lapsed ? 'expired' : row.status) as Status
  return { id, caller, keyName, tool, status, decidedBy, decidedAt, comment, expiresAt, createdAt }
}

export const listApprovals = defineOperation({
  name: 'approvals.list',
  permission: ['approvals'],
  effect: 'read',
  input: z.object({ show: z.enum(['pending', 'all']).default('pending'), ...pageFields }),
  async run(ctx, { show, ...page }) {
    const where = show === 'pending' ? { status: 'pending', expiresAt: { gt: new Date() } } : {}
    const [rows, total] = await Promise.all([
      ctx.db.approval.findMany({ where, omit: { arguments: true }, orderBy: { id: 'desc' }, ...pageWindow(page) }),
      ctx.db.approval.count({ where }),
    ])
    return { items: rows.map(describeApproval), total }
  },
})
