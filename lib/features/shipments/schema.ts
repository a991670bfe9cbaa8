import { z } from 'zod'
import { connectorText } from '@/lib/shared/messages/shipments'
import { because } from '@/lib/shared/schema'

export const MAX_DOCUMENT_BYTES = 50 * 1024 * 1024
/** While a connector is on and the company has set no limit of its own. */
export const DEFAULT_LOOKUPS_PER_MINUTE = 60

export const directions = ['export', 'import'] as const
export type Direction = (typeof directions)[number]

export const stages = ['declared', 'arrived', 'released', 'loaded', 'tallied'] as const
export type Stage = (typeof stages)[number]

export const billFields = [
  'masterBill',
  'houseBill',
  'direction',
  'customerCode',
  'vessel',
  'voyage',
  'loadPort',
  'dischargePort',
] as const
export const containerFields = ['container', 'containerType', 'seal', 'pieces', 'grossWeight', 'volume'] as const
const statusFields = ['status', 'statusAt', 'rejection'] as const
export const stageFields = stages.flatMap((stage) => [`${stage}At`, `${stage}Rejection`] as const)
export const orderFields = [
  'jobNo',
  'customerCode',
  'businessType',
  'masterBill',
  'houseBill',
  'referenceNo',
  'pieces',
  'grossWeight',
  'url',
  'externalId',
] as const

type Optional<Fields extends readonly string[]> = Record<Exclude<Fields[number], 'pieces'>, string | null>

/** Times are ISO 8601 instants, and weights and volumes decimal strings. */
export type ManifestRow = Optional<[...typeof billFields, ...typeof containerFields, ...typeof statusFields]> &
  Optional<typeof stageFields> & { masterBill: string; pieces: number | null }

export type OrderRow = Optional<typeof orderFields> & { jobNo: string; pieces: number | null }

export const connectorKinds = ['manifests', 'orders', 'documents'] as const
export type ConnectorKind = (typeof connectorKinds)[number]

/** For each connector: the values that its templates may use, the fields that it can map, and those that it must. */
export const connectorShapes = {
  manifests: {
    placeholders: ['bill_no', 'bill_key', 'container_no', 'direction'],
    fields: [...billFields, ...containerFields, ...statusFields, ...stageFields],
    required: [['masterBill']],
  },
  orders: {
    placeholders: ['order_no', 'order_key', 'customer_code'],
    fields: orderFields,
    required: [['jobNo'], ['customerCode']],
  },
  documents: {
    placeholders: ['job_no', 'order_id', 'doc_type', 'customer_code'],
    fields: ['name', 'type', 'url', 'content'],
    required: [['name'], ['url', 'content']],
  },
} as const

const pathSchema = z.string().trim().max(200)

export const connectorSchema = z.object({
  enabled: z.boolean().default(true),
  url: z.string().trim().max(2000),
  /** JSON, sent by POST. Without one the request is a GET. */
  body: z.string().trim().max(4000).default(''),
  secretHeader: z
    .string()
    .trim()
    .refine((name) => /^[\w-]{1,100}$/.test(name), because(connectorText.badHeader))
    .default('Authorization'),
  listPath: pathSchema.default(''),
  /** For systems that report errors inside HTTP 200. */
  successPath: pathSchema.default(''),
  successValue: pathSchema.default(''),
  fields: z.record(z.string().max(40), pathSchema),
})
export type ConnectorConfig = z.infer<typeof connectorSchema>
