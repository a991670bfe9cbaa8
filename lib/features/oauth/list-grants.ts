import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { pageFields, pageWindow } from '@/lib/shared/schema'
import { callbackHost } from './callbacks'
import { standingOf } from './configure'

const MAX_MATCHING_MEMBERS = 500

async function grantsWhere(
  ctx: Context,
  filter: Rows.Prisma.OAuthGrantWhereInput,
  paging: { page: number; limit: number },
) {
  const where = { ...filter, familyHash: { not: null }, expiresAt: { gt: new Date() } }
  const [rows, total] = await Promise.all([
    ctx.db.oAuthGrant.findMany({ where, orderBy: { id: 'desc' }, ...pageWindow(paging) }),
    ctx.db.oAuthGrant.count({ where }),
  ])
  const items = rows.map(({ id, memberId, clientName, redirectUri, createdAt, lastUsedAt, expiresAt }) => ({
    id,
    memberId,
    memberName: ctx.caller.rights.members.get(memberId)?.name ?? '',
    clientName,
    callback: callbackHost(redirectUri),
    paused: standingOf(ctx, memberId).paused,
    createdAt,
    lastUsedAt,
    expiresAt,
  }))
  return { items, total }
}

export const listGrants = defineOperation({
  name: 'oauth.listGrants',
  permission: ['mcp.manage'],
  effect: 'read',
  thread: 'worker',
  input: z.object({ q: z.string().trim().max(100).optional(), ...pageFields }),
  async run(ctx, { q, ...paging }) {
    if (!q) return grantsWhere(ctx, {}, paging)
    const members = await ctx.db.member.findMany({
      where: { OR: [{ name: containing(q) }, { username: containing(q) }] },
      select: { id: true },
      take: MAX_MATCHING_MEMBERS,
    })
    const memberId = { in: members.map(({ id }) => id) }
    return grantsWhere(ctx, { OR: [{ clientName: containing(q) }, { memberId }] }, paging)
  },
})

export const listOwnGrants = defineOperation({
  name: 'oauth.ownGrants',
  permission: 'member',
  effect: 'read',
  input: z.object(pageFields),
  run: (ctx, paging) => grantsWhere(ctx, { memberId: ctx.caller.ownerId }, paging),
})
