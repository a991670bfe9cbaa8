import path from 'node:path'
import { encrypt } from '@/lib/core/secrets'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { fetchOffer, type Offer } from './catalogue'
import { closeConnections } from './connections'
import { openRemote } from './remote'
import type { Target } from './schema'

interface StoredTarget {
  readonly kind: Target['kind']
  readonly address: string
  readonly headerNames: string[]
  readonly target: string
}

/** Reaches the target, so that one that does not work is never saved, and seals it for the database. */
export async function tryTarget(
  ctx: Context,
  upstream: { id: string; name: string },
  target: Target,
): Promise<{ stored: StoredTarget; offer: Offer }> {
  const isOperator = ctx.caller.member?.operator || ctx.caller.ref.source === 'cli'
  if (target.kind === 'stdio' && !isOperator) fail('forbidden', m.operatorOnly)
  const stored = {
    kind: target.kind,
    address: target.kind === 'stdio' ? path.basename(target.command) : new URL(target.url).origin,
    headerNames: Object.keys(target.kind === 'stdio' ? target.env : target.headers),
    target: encrypt(JSON.stringify(target)),
  }
  const remote = openRemote({ ...upstream, ...stored })
  const offer = await fetchOffer(ctx.company, remote).finally(() => closeConnections({ upstreamId: upstream.id }))
  const unknown = target.kind === 'openapi' ? target.operations.filter((id) => !offer.tools.has(id)) : []
  if (unknown.length > 0) fail('invalid_input', m.unknownOperations, { names: unknown.slice(0, 10).join(', ') })
  return { stored, offer }
}

export async function checkRoles(ctx: Context, roleIds: readonly string[] = []): Promise<void> {
  if ((await ctx.db.role.count({ where: { id: { in: [...roleIds] } } })) !== new Set(roleIds).size) notFound()
}
