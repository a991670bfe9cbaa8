import { z } from 'zod'
import { DbNull, sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import { claimTurn } from '@/lib/core/leases'
import type { Context } from '@/lib/gate/context'
import type { Gate } from '@/lib/gate/gate'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { presentable } from '@/lib/gate/refusal'
import { isAppError } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import { idSchema } from '@/lib/shared/schema'
import { compareOffer, fetchOffer, storeOffer } from './catalogue'
import { closeConnections } from './connections'
import { REFRESH_MS } from './limits'
import { openRemote } from './remote'

async function refresh(
  ctx: Context,
  id: string,
): Promise<{ problem: string | null; added: string[]; changed: string[]; gone: string[] }> {
  const upstream = (await ctx.db.upstream.findUnique({ where: { id }, include: { tools: true } })) ?? notFound()
  // If the target was saved again meanwhile, this result is about the old one.
  const where = { id, target: upstream.target }
  const nothing = { problem: null, added: [], changed: [], gone: [] }
  const offer = await fetchOffer(ctx.company, openRemote(upstream)).catch(presentable)
  if (isAppError(offer)) {
    const problem = { ...msg(offer.in('en'), offer.in('zh-CN')) }
    await ctx.db.upstream.updateMany({ where, data: { checkedAt: new Date(), latencyMs: null, problem } })
    return { ...nothing, problem: ctx.t(problem) }
  }
  await ctx.db.upstream.updateMany({
    where,
    data: { checkedAt: new Date(), latencyMs: offer.latencyMs, problem: DbNull },
  })
  const { added, altered } = compareOffer(upstream, upstream.tools, offer)
  if (added.length + altered.length === 0) return nothing
  return ctx.changeRights(
    (detail) => ({ action: 'upstreams.refresh', target: upstream.name, detail }),
    async (db) => ({
      ...nothing,
      ...((await db.upstream.count({ where })) > 0 && (await storeOffer(db, upstream, offer))),
    }),
  )
}

export const refreshUpstream = defineOperation({
  name: 'upstreams.refresh',
  permission: ['mcp.manage'],
  effect: 'external',
  input: z.object({ id: idSchema }),
  run: (ctx, { id }) => refresh(ctx, id),
})

export const refreshCatalogues: Job<Gate> = {
  name: 'refresh-upstreams',
  everyMs: 30_000,
  async run(gate, stopping) {
    await closeConnections({})
    const due = await sql.all<{ id: string; companyId: string }>(
      'SELECT "id", "companyId" FROM "Upstream" WHERE "checkedAt" < ? ORDER BY "checkedAt" LIMIT 200',
      [new Date(Date.now() - REFRESH_MS)],
    )
    for (const { id, companyId } of due) {
      if (stopping.aborted || !(await claimTurn(`refresh:${id}`, REFRESH_MS / 2))) continue
      // Not awaited: one that hangs must delay neither the others nor a shutdown.
      gate
        .contextFor(companyId)
        .then((ctx) => refresh(ctx, id))
        .catch(presentable)
    }
  },
}
