// A client_id that is the https address of the client's own metadata (OAuth Client ID Metadata Document).
import { fetchAllow } from '@/lib/core/config'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { isOutboundError, outbound } from '@/lib/core/outbound'
import { unusedClientDeadline } from '../prune'
import { clientDocuments } from '../settings'
import { describeClient } from './client-metadata'
import { type Client, findClient } from './clients'
import { refuse } from './errors'
import { jsonObject } from './parameters'

const CACHE_SECONDS = { least: 300, usual: 3600, most: 86_400 }

/** §3: https with a path, written as a parser would write it, and so without credentials or dot segments. */
function isDocumentAddress(id: string): boolean {
  const url = id.length <= 500 ? URL.parse(id) : null
  return url?.protocol === 'https:' && url.pathname !== '/' && url.origin + url.pathname + url.search === id
}

function cacheMs(cacheControl: unknown): number {
  const seconds = Number(/max-age=(\d+)/.exec(String(cacheControl))?.[1] ?? CACHE_SECONDS.usual)
  return Math.min(Math.max(seconds, CACHE_SECONDS.least), CACHE_SECONDS.most) * 1000
}

async function fetchDocument(id: string): Promise<Client> {
  const options = { headers: { accept: 'application/json' }, timeoutMs: 5000, maxBytes: 64 * 1024 }
  const response = await outbound(fetchAllow())
    .request(id, { ...options, followRedirects: false })
    .catch((error: unknown) => {
      if (!isOutboundError(error)) throw error
    })
  if (response?.status !== 200) refuse('invalid_client', 'The client metadata document could not be fetched')
  const document = jsonObject(response.body.toString(), 'invalid_client')
  if (document.client_id !== id) refuse('invalid_client', 'The client metadata document names another client_id')
  const methods = [document.token_endpoint_auth_method ?? 'none', document.token_endpoint_auth_methods_supported]
  if (!methods.flat().includes('none')) refuse('invalid_client', 'The client metadata document must allow none')

  const update = {
    ...describeClient(document),
    staleAt: new Date(Date.now() + cacheMs(response.headers['cache-control'])),
  }
  const create = { ...update, id, authMethod: 'none', pruneAt: unusedClientDeadline() }
  return unscopedDb().oAuthClient.upsert({ where: { id }, create, update })
}

/** The client that an authorization link names. */
export async function resolveClient(id: string): Promise<Client> {
  const stored = await findClient(id)
  if (stored && !stored.staleAt) return stored
  if (!clientDocuments() || !isDocumentAddress(id)) refuse('invalid_client', 'This client is not registered')
  return stored?.staleAt && stored.staleAt > new Date() ? stored : fetchDocument(id)
}
