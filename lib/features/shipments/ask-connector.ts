import { log } from '@/lib/core/log'
import { outbound } from '@/lib/core/outbound'
import type { Context } from '@/lib/gate/context'
import { AppError, fail } from '@/lib/shared/errors'
import type { Message } from '@/lib/shared/i18n'
import { connectorText } from '@/lib/shared/messages/shipments'
import { withoutPlaceholders } from './columns'
import { adjustManifest, manifestColumns, manifestKeys } from './import-manifests'
import { orderColumns } from './import-orders'
import { mergeManifests } from './manifest-statuses'
import { mapReply, readRow, type Texts } from './map-reply'
import type { ManifestRow, OrderRow } from './schema'
import type { Connector } from './settings'
import { fillAddress, fillBody, placeholdersIn, type TemplateValues } from './templates'

const TIMEOUT_MS = 15_000

/** Ends before the call's own limit, so that the caller and the record name the connector as the cause. */
const timeoutFor = ({ options: { deadline = Infinity } }: Context): number =>
  Math.max(1, Math.min(TIMEOUT_MS, Math.floor((deadline - Date.now()) * 0.75)))

/** The credential goes where the templates put {secret}, and otherwise in its header. */
export const credentialHeader = ({ url, body, secret, secretHeader }: Connector): Record<string, string> =>
  secret && !placeholdersIn(url + body).includes('secret') ? { [secretHeader]: secret } : {}

/** The reply's text, or undefined for a 404, which is how many systems say that they have no such number. */
export async function fetchReply(
  ctx: Context,
  connector: Connector,
  asked: TemplateValues,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const values = { ...asked, secret: connector.secret }
  const post = connector.body && { method: 'POST', body: fillBody(connector.body, values) }
  const headers = {
    accept: 'application/json',
    ...(post && { 'content-type': 'application/json' }),
    ...credentialHeader(connector),
  }
  const { status, body } = await outbound(ctx.company.outboundAllow).request(fillAddress(connector.url, values), {
    ...post,
    headers,
    signal,
    timeoutMs: timeoutFor(ctx),
  })
  if (status === 404 || status === 204) return undefined
  if (status >= 300) fail('upstream_failed', connectorText.status, { status })
  return new TextDecoder().decode(body)
}

export async function askConnector(
  ctx: Context,
  connector: Connector,
  values: TemplateValues,
  signal?: AbortSignal,
): Promise<Texts[]> {
  const reply = await fetchReply(ctx, connector, values, signal)
  return reply === undefined ? [] : mapReply(reply, connector)
}

/** A caller may be a customer, so the cause goes to the log. Admins see it with the connector's test button. */
export async function hidingCause<T>(ctx: Context, message: Message, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (cause) {
    log.warn({ err: cause, requestId: ctx.requestId, companyId: ctx.company.id }, 'A connector failed')
    throw new AppError('upstream_failed', message, undefined, { cause })
  }
}

const spelling = (ctx: Context, { fields }: Connector) => ({
  timeZone: ctx.company.timeZone,
  locale: ctx.locale,
  fields,
})

export const toOrders = (ctx: Context, connector: Connector, records: Texts[]): OrderRow[] =>
  records.map((texts) => readRow<OrderRow>(orderColumns, withoutPlaceholders(texts), spelling(ctx, connector)))

export const manifestId = (row: ManifestRow): string => Object.values(manifestKeys(row)).join(' ')

export function toManifests(ctx: Context, connector: Connector, records: Texts[]): ManifestRow[] {
  const rows = new Map<string, ManifestRow>()
  for (const texts of records) {
    const row = readRow(manifestColumns, adjustManifest(texts), spelling(ctx, connector))
    const earlier = rows.get(manifestId(row))
    rows.set(manifestId(row), earlier ? { ...earlier, ...mergeManifests(earlier, row) } : row)
  }
  return [...rows.values()]
}
