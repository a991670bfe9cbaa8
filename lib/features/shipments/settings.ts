import { companyDb } from '@/lib/core/db'
import { revisionCache } from '@/lib/core/revisions'
import { decrypt } from '@/lib/core/secrets'
import { customerCode } from '@/lib/features/notify/schema'
import { changeOf } from '@/lib/gate/change-topic'
import type { Context } from '@/lib/gate/context'
import { documentText } from '@/lib/shared/messages/shipments'
import type { ConnectorConfig, ConnectorKind } from './schema'

const SETTINGS_TOPIC = 'shipment-settings'
export const changeSettings = changeOf(SETTINGS_TOPIC)

export interface Connector extends ConnectorConfig {
  secret: string
}

interface Settings {
  documentTypes: string[]
  lookupsPerMinute: number | null
  connectors: Partial<Record<ConnectorKind, Connector>>
}

export const loadSettings = revisionCache<Settings>('shipment-settings', SETTINGS_TOPIC, async (companyId) => {
  const db = companyDb(companyId)
  const [settings, connectors] = await Promise.all([db.shipmentSettings.findFirst(), db.connector.findMany()])
  return {
    documentTypes: (settings?.documentTypes ?? []) as string[],
    lookupsPerMinute: settings?.lookupsPerMinute ?? null,
    connectors: Object.fromEntries(
      connectors.map(({ kind, config, secret }) => [
        kind,
        { ...(config as ConnectorConfig), secret: secret ? decrypt(secret) : '' },
      ]),
    ),
  }
})

export async function activeConnector(ctx: Context, kind: ConnectorKind): Promise<Connector | undefined> {
  const connector = (await loadSettings(ctx)).connectors[kind]
  return connector?.enabled ? connector : undefined
}

type Find = (query: { where: { sample: boolean } }) => Promise<unknown>

const storedKind = async (find: Find): Promise<'real' | 'sample' | 'none'> =>
  (await find({ where: { sample: false } })) ? 'real' : (await find({ where: { sample: true } })) ? 'sample' : 'none'

const stored = {
  manifests: revisionCache('stored-manifests', 'manifests', (id) =>
    storedKind((query) => companyDb(id).manifest.findFirst(query)),
  ),
  orders: revisionCache('stored-orders', 'orders', (id) =>
    storedKind((query) => companyDb(id).shipmentOrder.findFirst(query)),
  ),
}

export interface Sources {
  connector: Connector | undefined
  /** The sample answers only while there is neither a real record nor a connector. */
  sample: boolean
  configured: boolean
}

export async function sourcesOf(ctx: Context, kind: 'manifests' | 'orders'): Promise<Sources> {
  const [connector, rows] = await Promise.all([activeConnector(ctx, kind), stored[kind](ctx)])
  return { connector, sample: !connector && rows === 'sample', configured: Boolean(connector) || rows !== 'none' }
}

export const sampleDocumentTypes = (ctx: Context): string[] => documentText.sampleTypes[ctx.company.locale].split(',')

/** The sample brings a list of its own, which goes when the sample does. */
export async function documentTypesOf(ctx: Context): Promise<string[]> {
  const [{ documentTypes }, { sample }] = await Promise.all([loadSettings(ctx), sourcesOf(ctx, 'orders')])
  return documentTypes.length === 0 && sample ? sampleDocumentTypes(ctx) : documentTypes
}

/** The one customer that the caller's key is bound to, in the form that records store. */
export const boundCustomer = ({ caller: { policy } }: Context): string | null =>
  policy.customerCode && customerCode(policy.customerCode)
