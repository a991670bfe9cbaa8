import { z } from 'zod'
import type { Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import type { Message } from '@/lib/shared/i18n'
import type { Target } from './schema'

/** Never the target, which holds the secrets. */
export const describeUpstream = (ctx: Context, row: Rows.Upstream) => ({
  id: row.id,
  name: row.name,
  kind: row.kind as Target['kind'],
  address: row.address,
  headerNames: row.headerNames as string[],
  roleIds: row.roleIds as string[],
  checkedAt: row.checkedAt,
  latencyMs: row.latencyMs,
  problem: row.problem ? ctx.t(row.problem as Message) : null,
})

export const listUpstreams = defineOperation({
  name: 'upstreams.list',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const [rows, counts, roles] = await Promise.all([
      ctx.db.upstream.findMany({ orderBy: { name: 'asc' } }),
      ctx.db.upstreamTool.groupBy({ by: ['upstreamId'], where: { gone: false }, _count: { id: true, changed: true } }),
      ctx.db.role.findMany({ select: { id: true, name: true }, orderBy: { id: 'asc' } }),
    ])
    const items = rows.map((row) => {
      const count = counts.find(({ upstreamId }) => upstreamId === row.id)?._count
      return { ...describeUpstream(ctx, row), tools: count?.id ?? 0, withheld: count?.changed ?? 0 }
    })
    return { items, roles }
  },
})
