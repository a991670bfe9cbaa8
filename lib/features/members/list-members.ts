import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { compareNames } from '@/lib/shared/text'
import { authorityOf, mayManageRow } from './authority'
import { type MemberState, memberStates } from './schema'

export const inState = {
  active: { suspended: false, passwordHash: { not: null } },
  invited: { suspended: false, passwordHash: null },
  suspended: { suspended: true },
} satisfies Record<MemberState, Rows.Prisma.MemberWhereInput>

const stateOf = ({ suspended, passwordHash }: Rows.Member): MemberState =>
  suspended ? 'suspended' : passwordHash ? 'active' : 'invited'

/** Staff number 2 comes before 10. SQLite has no such order, so the names are sorted here. */
async function idsByUsername({ db }: Context, where: Rows.Prisma.MemberWhereInput): Promise<string[]> {
  const rows = await db.member.findMany({ where, select: { id: true, usernameKey: true }, orderBy: { id: 'asc' } })
  return rows.sort((a, b) => compareNames(a.usernameKey, b.usernameKey)).map(({ id }) => id)
}

export const listMembers = defineOperation({
  name: 'members.list',
  permission: ['members'],
  effect: 'read',
  thread: 'worker',
  input: z.object({
    q: z.string().trim().max(100).optional(),
    roleId: idSchema.optional(),
    state: z.enum(memberStates).optional(),
    ...pageFields,
  }),
  async run(ctx, { q, roleId, state, ...paging }) {
    const named = q ? { OR: [{ name: containing(q) }, { username: containing(q) }] } : {}
    const where = { ...named, ...(state && inState[state]), roleId }
    const ids = await idsByUsername(ctx, where)
    const { skip, take } = pageWindow(paging)
    const shown = ids.slice(skip, skip + take)
    const [rows, invited, authority] = await Promise.all([
      ctx.db.member.findMany({ where: { id: { in: shown } }, include: { role: true } }),
      ctx.db.member.count({ where: inState.invited }),
      authorityOf(ctx),
    ])
    rows.sort((a, b) => shown.indexOf(a.id) - shown.indexOf(b.id))
    const invitations = await ctx.db.invitation.findMany({
      where: { memberId: { in: shown }, expiresAt: { gt: new Date() } },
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
    return { items, total: ids.length, invited }
  },
})
