import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import { type TableRow, tableContentTypes, writeTable } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { defineOperation, download } from '@/lib/gate/operation'
import { firstIdAt } from '@/lib/shared/ids'
import { idSchema, pageFields } from '@/lib/shared/schema'
import { exportFormats } from '@/lib/shared/tables'
import { type AuditFilter, auditFilterSchema } from './schema'

const EXPORT_PAGE = 1000

/** Newest first. Ids sort by time, so a period is a range of them. */
function findEvents(
  ctx: Context,
  { q, area, from, to }: AuditFilter,
  take: number,
  before?: string,
): Promise<Rows.AuditEvent[]> {
  const mentions = (text: string) =>
    ['actor', 'target', 'action', 'address'].map((field) => ({ [field]: containing(text) }))
  const AND = [
    { id: { lt: before } },
    { id: { gte: from && firstIdAt('aud', from.getTime()), lt: to && firstIdAt('aud', to.getTime()) } },
    q ? { OR: mentions(q) } : {},
    area ? { OR: [{ action: area }, { action: { startsWith: `${area}.` } }] } : {},
  ]
  return ctx.db.auditEvent.findMany({ where: { AND }, orderBy: { id: 'desc' }, take })
}

export const listAudit = defineOperation({
  name: 'audit.list',
  permission: ['audit'],
  effect: 'read',
  thread: 'worker',
  input: auditFilterSchema.extend({ limit: pageFields.limit, before: idSchema.optional() }),
  async run(ctx, { limit, before, ...filter }) {
    const events = await findEvents(ctx, filter, limit + 1, before)
    const items = events
      .slice(0, limit)
      .map(({ companyId: _, detail, ...event }) => ({ ...event, detail: detail as unknown }))
    return { items, next: events.length > limit ? (items.at(-1)?.id ?? null) : null }
  },
})

async function* pages(ctx: Context, filter: AuditFilter): AsyncGenerator<TableRow[]> {
  let before: string | undefined
  do {
    const events = await findEvents(ctx, filter, EXPORT_PAGE, before)
    yield events.map(({ createdAt, detail, ...event }) => ({
      ...event,
      time: createdAt.toISOString(),
      detail: detail && JSON.stringify(detail),
    }))
    before = events[EXPORT_PAGE - 1]?.id
  } while (before)
}

export const exportAudit = defineOperation({
  name: 'audit.export',
  permission: ['audit'],
  effect: 'read',
  thread: 'worker',
  input: auditFilterSchema.extend({ format: z.enum(exportFormats) }),
  async run(ctx, { format, ...filter }) {
    const columns = ['id', 'time', 'actor', 'address', 'action', 'target', 'detail'].map((key) => ({
      key,
      header: key,
    }))
    const body = writeTable(format, columns, pages(ctx, filter))
    return download({ name: `audit.${format}`, contentType: tableContentTypes[format], body })
  },
})
