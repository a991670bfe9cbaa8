import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { authorityOf, mayManageRow } from './authority'
import { type MemberState, memberStates } from './schema'

export const inState = {
  active: { suspended: false, passwordHash: { not: null } },
  invited: { suspended: false, passwordHash: null },
  suspended: { suspended: true },
} satisfies Record<MemberState, Rows.Prisma.MemberWhereInput>

const stateOf = ({ suspended, passwordHash }: Rows.Member): MemberState =>
  suspended ? 'suspended' : passwordHash ? 'active' : 'invited'

export const listMembers = defineOperation({
  name: 'members.list',
  permission: ['members'],
  effect: 'read',
  input: z.object({
    q: z.string().trim().max(100).optional(),
    roleId: idSchema.optional(),
    state: z.enum(memberStates).optional(),
    ...pageFields,
  }),
  async run(ctx, { q, roleId, state, ...paging }) {
    const named = q ? { OR: [{ name: containing(q) }, { username: containing(q) }] } : {}
    const where = { ...named, ...(state && inState[state]), roleId }
    const [rows, total, invited, authority] = await Promise.all([
      ctx.db.member.findMany({
        where,
        include: { role: true },
        orderBy: { usernameKey: 'asc' },
        ...pageWindow(paging),
      }),
      ctx.db.member.count({ where }),
      ctx.db.member.count({ where: inState.invited }),
      authorityOf(ctx),
    ])
    const invitations = await ctx.db.invitation.findMany({
      where: { memberId: { in: rows.map(({ id }) => id) }, expiresAt: { gt: new Date() } },
    })
    const items = rows.map((row) => ({
      id: row.id,
      username: row.username,
      name: row.name,
      roleId: row.roleId,
      roleName: row.role.name,
      operator: row.operator,
      state: stateOf(row),
      linkExpiresAt: invitations.find(({ memberId }) => memberId === row.id)?.expiresAt ?? null,
      lastSignInAt: row.lastSignInAt,
      createdAt: row.createdAt,
      manageable: mayManageRow(authority, row),
    }))
    return { items, total, invited }
  },
})
