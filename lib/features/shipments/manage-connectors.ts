import { z } from 'zod'
import { isSameOrigin, outbound } from '@/lib/core/outbound'
import { encrypt } from '@/lib/core/secrets'
import { excerpt } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { defineOperation } from '@/lib/gate/operation'
import { fail, isAppError } from '@/lib/shared/errors'
import { connectorText as m, shipmentFields } from '@/lib/shared/messages/shipments'
import { because } from '@/lib/shared/schema'
import { fetchReply, toManifests, toOrders } from './ask-connector'
import { answersQuestion, manifestValues } from './find-manifests'
import { hasNumber, orderValues } from './find-orders'
import { documentValues, toDocuments } from './list-documents'
import { mapReply, type Texts } from './map-reply'
import { containerCheckDigit, readNumber } from './numbers'
import { type ConnectorKind, connectorKinds, connectorSchema, connectorShapes } from './schema'
import { type Connector, changeSettings, loadSettings } from './settings'
import { checkTemplates, placeholdersIn, type TemplateValues } from './templates'

const kindSchema = z.enum(connectorKinds)
const draftSchema = connectorSchema.extend({
  kind: kindSchema,
  /** Left out, the stored one is kept. */
  secret: z
    .string()
    .trim()
    .refine((secret) => /^[ -~]{0,4000}$/.test(secret), because(m.badHeader))
    .optional(),
})

async function readDraft(ctx: Context, { kind, secret, ...config }: z.infer<typeof draftSchema>): Promise<Connector> {
  const shape = connectorShapes[kind]
  checkTemplates(config, [...shape.placeholders, 'secret'])
  // Without one of these, every customer would be given the same list of documents.
  const used = placeholdersIn(config.url + config.body)
  if (kind === 'documents' && !used.includes('job_no') && !used.includes('order_id')) {
    fail('invalid_input', m.noPlaceholder, { names: '{job_no}, {order_id}' })
  }
  const fields = Object.fromEntries(
    shape.fields.flatMap((field) => (config.fields[field] ? [[field, config.fields[field]]] : [])),
  )
  const unmapped = shape.required.find((anyOf) => !anyOf.some((field) => fields[field]))
  if (unmapped)
    fail('invalid_input', m.unmapped, { fields: unmapped.map((field) => ctx.t(shipmentFields[field])).join(' / ') })
  await outbound(ctx.company.outboundAllow).check(config.url)

  const stored = (await loadSettings(ctx)).connectors[kind]
  return { ...config, fields, secret: secret ?? (stored && isSameOrigin(stored.url, config.url) ? stored.secret : '') }
}

export const getConnector = defineOperation({
  name: 'connectors.get',
  permission: ['trade'],
  effect: 'read',
  input: z.object({ kind: kindSchema }),
  async run(ctx, { kind }) {
    const stored = (await loadSettings(ctx)).connectors[kind]
    if (!stored) return null
    const { secret, ...config } = stored
    return { ...config, hasSecret: secret !== '' }
  },
})

export const saveConnector = defineOperation({
  name: 'connectors.save',
  permission: ['trade'],
  effect: 'write',
  input: draftSchema,
  async run(ctx, draft) {
    const { secret, ...config } = await readDraft(ctx, draft)
    const key = { companyId: ctx.company.id, kind: draft.kind }
    const data = { config, secret: secret ? encrypt(secret) : null }
    const detail = { origin: new URL(config.url).origin, enabled: config.enabled }
    await changeSettings(ctx, { action: 'connectors.save', target: draft.kind, detail }, async (db) => {
      await db.connector.upsert({ where: { companyId_kind: key }, create: { ...key, ...data }, update: data })
    })
  },
})

export const deleteConnector = defineOperation({
  name: 'connectors.delete',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ kind: kindSchema }),
  run: (ctx, { kind }) =>
    changeSettings(ctx, { action: 'connectors.delete', target: kind }, async (db) => {
      await db.connector.deleteMany({ where: { kind } })
    }),
})

interface Trial {
  values: TemplateValues
  /** The records that a tool would use. */
  read(records: Texts[]): object[]
}

function trialOf(ctx: Context, kind: ConnectorKind, connector: Connector, typed: string, type: string): Trial {
  const number = readNumber(typed)
  if (kind === 'orders') {
    const read = (records: Texts[]) => toOrders(ctx, connector, records).filter((order) => hasNumber(order, number))
    return { values: orderValues(number, null), read }
  }
  if (kind === 'manifests') {
    const question = containerCheckDigit(number.key) ? { container: number } : { bill: number }
    const read = (records: Texts[]) =>
      toManifests(ctx, connector, records).filter((row) => answersQuestion(row, question))
    return { values: manifestValues(question), read }
  }
  const values = documentValues({ jobNo: typed, externalId: typed, customerCode: null }, type)
  return {
    values,
    read: (records) => toDocuments(records, type).map((one) => ({ ...one, content: excerpt(one.content) })),
  }
}

/** Tries settings that need not be saved yet. The reply is shown even when it cannot be mapped: that is when it helps. */
export const testConnector = defineOperation({
  name: 'connectors.test',
  permission: ['trade'],
  effect: 'external',
  input: draftSchema.extend({ number: z.string().trim().max(200), docType: z.string().trim().max(200).default('') }),
  async run(ctx, { number, docType, ...draft }) {
    const connector = await readDraft(ctx, draft)
    const { values, read } = trialOf(ctx, draft.kind, connector, number, docType)
    const text = await fetchReply(ctx, connector, values)
    // Some systems echo the request, and a stored credential is never shown again.
    const token = connector.secret.split(' ').at(-1)
    const safe = token ? text?.replaceAll(token, '***') : text
    const reply = safe === undefined ? null : excerpt(safe, 4000)
    try {
      const records = safe === undefined ? [] : mapReply(safe, connector)
      return { reply, records: records.length, rows: read(records).slice(0, 10), problem: null }
    } catch (error) {
      if (!isAppError(error)) throw error
      return { reply, records: 0, rows: [], problem: error.in(ctx.locale) }
    }
  },
})
