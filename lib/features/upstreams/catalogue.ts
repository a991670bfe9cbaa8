import { stringify as canonical } from 'safe-stable-stringify'
import type { Db, Rows } from '@/lib/core/db'
import { isDeeperThan, MAX_DEPTH } from '@/lib/core/http/body'
import { outbound } from '@/lib/core/outbound'
import type { Company } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { listMcpTools } from './call-mcp'
import { listApiTools } from './call-openapi'
import { MAX_DEFINITION_KB, MAX_TOOLS } from './limits'
import { type Remote, upstreamError } from './remote'
import { listedName } from './tool-names'

export interface Offer {
  /** Each definition's JSON, by the server's own name for the tool. */
  readonly tools: ReadonlyMap<string, string>
  readonly latencyMs: number
}

export async function fetchOffer(company: Company, remote: Remote): Promise<Offer> {
  const { target, name } = remote
  const http = outbound(company.outboundAllow)
  const started = performance.now()
  const listing =
    target.kind === 'openapi' ? listApiTools({ ...remote, target }, http) : listMcpTools({ ...remote, target }, http)
  const definitions = await listing.catch((error: unknown) =>
    Promise.reject(upstreamError(remote, error, m.cannotConnect)),
  )
  if (definitions.length > MAX_TOOLS)
    fail('upstream_failed', m.tooManyTools, { name, count: definitions.length, limit: MAX_TOOLS })
  const tools = definitions.map((definition): [string, string] => {
    const tool = definition.name.toWellFormed().replaceAll('\0', '').slice(0, 300)
    const text = isDeeperThan(definition, MAX_DEPTH) ? undefined : JSON.stringify(definition)
    if (!text || text.length > MAX_DEFINITION_KB * 1024)
      fail('upstream_failed', m.hugeDefinition, { tool, limit: MAX_DEFINITION_KB })
    return [tool, text]
  })
  return { tools: new Map(tools), latencyMs: performance.now() - started }
}

const sameDefinition = (a: string, b: string): boolean =>
  a === b || canonical(JSON.parse(a)) === canonical(JSON.parse(b))

/** The rows that the offer would add or alter. A pin never moves here: only an admin moves it. */
export function compareOffer(
  upstream: Pick<Rows.Upstream, 'id' | 'companyId' | 'name'>,
  stored: Rows.UpstreamTool[],
  { tools }: Offer,
) {
  const altered = stored.flatMap((row) => {
    const offered = tools.get(row.remoteName)
    const gone = offered === undefined
    const changed = gone || sameDefinition(offered, row.pinned) ? null : offered
    const asStored = changed && row.changed ? sameDefinition(changed, row.changed) : changed === row.changed
    return gone === row.gone && asStored ? [] : { id: row.id, name: row.name, gone, changed }
  })
  const known = new Set(stored.map((row) => row.remoteName))
  const taken = new Set(stored.map((row) => row.name))
  const added = [...tools].flatMap(([remoteName, pinned]) => {
    if (known.has(remoteName)) return []
    const name = listedName(upstream.name, remoteName, taken)
    taken.add(name)
    return { id: newId('tool'), companyId: upstream.companyId, upstreamId: upstream.id, remoteName, name, pinned }
  })
  return { added, altered }
}

/** Belongs in a transaction that changes rights. */
export async function storeOffer(
  db: Db,
  upstream: Rows.Upstream,
  offer: Offer,
): Promise<{ added: string[]; changed: string[]; gone: string[] }> {
  const { added, altered } = compareOffer(
    upstream,
    await db.upstreamTool.findMany({ where: { upstreamId: upstream.id } }),
    offer,
  )
  await db.upstreamTool.createMany({ data: added })
  for (const { id, gone, changed } of altered) await db.upstreamTool.update({ where: { id }, data: { gone, changed } })
  const names = (rows: { name: string }[]): string[] => rows.map(({ name }) => name)
  return {
    added: names(added),
    changed: names(altered.filter((row) => row.changed)),
    gone: names(altered.filter((row) => row.gone)),
  }
}
