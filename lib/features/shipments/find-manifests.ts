import { sql } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { manifestText } from '@/lib/shared/messages/shipments'
import { askConnector, hidingCause, manifestId, toManifests } from './ask-connector'
import { manifestKeys, manifestParts } from './import-manifests'
import type { AskedNumber } from './numbers'
import type { Origin } from './provenance'
import { rowsWhereAny } from './rows-where'
import type { Direction, ManifestRow } from './schema'
import { boundCustomer, type Sources } from './settings'
import type { TemplateValues } from './templates'

const MAX_LINES = 100

export interface ManifestQuestion {
  bill?: AskedNumber
  container?: AskedNumber
  direction?: Direction
}

export const manifestValues = ({ bill, container, direction }: ManifestQuestion): TemplateValues => ({
  bill_no: bill?.text ?? '',
  bill_key: bill?.key ?? '',
  container_no: container?.key ?? '',
  direction: direction ?? '',
})

/** Another system may match loosely, or ignore a parameter. A row without a direction could be either. */
export function answersQuestion(row: ManifestRow, { bill, container, direction }: ManifestQuestion): boolean {
  const { masterKey, houseKey, containerKey } = manifestKeys(row)
  const parts = manifestParts(row)
  return (
    (!bill || [masterKey, houseKey, ...parts.bill].includes(bill.key)) &&
    (!container || [containerKey, ...parts.container].includes(container.key)) &&
    (!direction || (row.direction ?? direction) === direction)
  )
}

const amongSeveral = (kind: 'bill' | 'container'): string =>
  `"id" IN (SELECT "manifestId" FROM "ManifestNumber" WHERE "companyId" = ? AND "kind" = '${kind}' AND "partKey" = ?)`

const linesWhere = (...conditions: string[]): string =>
  `SELECT *, COUNT(*) OVER () AS "total" FROM ${rowsWhereAny('Manifest', conditions)} WHERE "sample" <> ?
   AND (? IN ('', "containerKey") OR ${amongSeveral('container')})
   AND (? IN ('', "direction") OR "direction" IS NULL) AND ? IN ('', "customerCode")
   ORDER BY "id" DESC LIMIT ${MAX_LINES}`
export const BY_BILL = linesWhere('"sample" = ? AND "masterKey" = ?', '"houseKey" = ?', amongSeveral('bill'))
export const BY_CONTAINER = linesWhere('"containerKey" = ?', amongSeveral('container'))

function storedManifests(ctx: Context, { bill, container, direction }: ManifestQuestion, sample: boolean) {
  const { id } = ctx.company
  const containerKey = container?.key ?? ''
  const [query, values] = bill
    ? [BY_BILL, [id, sample, bill.key, id, bill.key, id, id, bill.key]]
    : [BY_CONTAINER, [id, containerKey, id, id, containerKey]]
  const filters = [containerKey, id, containerKey, direction ?? '', boundCustomer(ctx) ?? '']
  return sql.all<ManifestRow & Origin & { total: number }>(query, [...values, !sample, ...filters])
}

/** The newest first, since containers are used again. The connector's row replaces a stored one with its key. */
export async function findManifests(
  ctx: Context,
  question: ManifestQuestion,
  { connector, sample }: Sources,
): Promise<{ rows: (ManifestRow & Origin)[]; truncated: number }> {
  const stored = await storedManifests(ctx, question, sample)
  const live = connector
    ? await hidingCause(ctx, manifestText.lookupFailed, async () =>
        toManifests(ctx, connector, await askConnector(ctx, connector, manifestValues(question))),
      )
    : []
  const customer = boundCustomer(ctx)
  const replaced = new Set(live.map(manifestId))
  const rows = [
    ...live.filter((row) => answersQuestion(row, question) && (!customer || row.customerCode === customer)),
    ...(replaced.size > 0 ? stored.filter((row) => !replaced.has(manifestId(row))) : stored),
  ]
  const unread = (stored[0]?.total ?? 0) - stored.length
  return { rows: rows.slice(0, MAX_LINES), truncated: unread + Math.max(0, rows.length - MAX_LINES) }
}
