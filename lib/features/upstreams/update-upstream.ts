import { z } from 'zod'
import { DbNull } from '@/lib/core/db'
import { isSameOrigin } from '@/lib/core/outbound'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { storeOffer } from './catalogue'
import { openRemote } from './remote'
import { documentFields, headersSchema, operationsSchema, type Target, urlSchema, variablesSchema } from './schema'
import { checkRoles, tryTarget } from './stored-target'

const changesSchema = z
  .object({
    url: urlSchema,
    headers: headersSchema,
    env: variablesSchema,
    operations: operationsSchema,
    ...documentFields,
  })
  .partial()

function applied(target: Target, { env, ...changes }: z.output<typeof changesSchema>): Target {
  if (target.kind === 'stdio') return { ...target, env: env ?? target.env }
  const url = changes.url ?? target.url
  // Secrets belong to the origin that they were given for.
  const headers = changes.headers ?? (isSameOrigin(url, target.url) ? target.headers : {})
  if (target.kind === 'mcp') return { ...target, url, headers }
  const { document, documentUrl } = changes.document || changes.documentUrl ? changes : target
  return { kind: 'openapi', url, headers, document, documentUrl, operations: changes.operations ?? target.operations }
}

export const updateUpstream = defineOperation({
  name: 'upstreams.update',
  permission: ['mcp.manage'],
  effect: 'external',
  input: z.object({ id: idSchema, roleIds: z.array(idSchema).max(500).optional(), target: changesSchema.optional() }),
  async run(ctx, { id, roleIds, target }) {
    const upstream = (await ctx.db.upstream.findUnique({ where: { id } })) ?? notFound()
    await checkRoles(ctx, roleIds)
    const tried = target && (await tryTarget(ctx, upstream, applied(openRemote(upstream).target, target)))
    const detail = { roleIds, address: tried?.stored.address }
    await ctx.changeRights({ action: 'upstreams.update', target: upstream.name, detail }, async (db) => {
      const reached = tried && {
        ...tried.stored,
        checkedAt: new Date(),
        latencyMs: tried.offer.latencyMs,
        problem: DbNull,
      }
      const { count } = await db.upstream.updateMany({
        where: { id },
        data: { name: upstream.name, roleIds, ...reached },
      })
      if (count === 0) notFound()
      if (tried) await storeOffer(db, upstream, tried.offer)
    })
    return { id }
  },
})
