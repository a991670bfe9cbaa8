import { z } from 'zod'
import { customerCode } from '@/lib/features/notify/schema'
import { changeOf } from '@/lib/gate/change-topic'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { dropDocuments } from './manage-documents'
import { timelineOf } from './manifest-statuses'
import { containerCheckDigit, numberKey } from './numbers'
import { directions } from './schema'
import { sourcesOf } from './settings'

const searchFields = { q: z.string().max(200).default(''), ...pageFields }

/** Any part of one of these numbers, or the whole of a customer's code. */
const matching = (q: string, keys: string[]): { OR?: object[] } =>
  numberKey(q)
    ? { OR: [...keys.map((key) => ({ [key]: { contains: numberKey(q) } })), { customerCode: customerCode(q) }] }
    : {}

/**
 * Ids alone, so that a search reads only its index. One more than the page shows whether there is another, without
 * counting half a million.
 */
const newestIds = (paging: { page: number; limit: number }) =>
  ({ ...pageWindow(paging), take: paging.limit + 1, orderBy: { id: 'desc' }, select: { id: true } }) as const

const rowsOf = (found: { id: string }[]) =>
  ({ where: { id: { in: found.map(({ id }) => id) } }, orderBy: { id: 'desc' } }) as const

export const listManifests = defineOperation({
  name: 'manifests.list',
  permission: ['trade'],
  effect: 'read',
  thread: 'worker',
  input: z.object({ ...searchFields, direction: z.enum(directions).optional() }),
  async run(ctx, { q, direction, ...paging }) {
    const { sample } = await sourcesOf(ctx, 'manifests')
    const where = { sample: { not: !sample }, direction, ...matching(q, ['masterKey', 'houseKey', 'containerKey']) }
    const found = await ctx.db.manifest.findMany({ where, ...newestIds(paging) })
    const rows = await ctx.db.manifest.findMany(rowsOf(found))
    const items = rows.slice(0, paging.limit).map((row) => ({ ...row, latest: timelineOf(row).at(-1) ?? null }))
    return { items, hasMore: rows.length > paging.limit, sample }
  },
})

export const getManifest = defineOperation({
  name: 'manifests.get',
  permission: ['trade'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const row = (await ctx.db.manifest.findFirst({ where: { id } })) ?? notFound()
    const digit = containerCheckDigit(row.containerKey)
    return {
      ...row,
      timeline: timelineOf(row),
      expectedCheckDigit: digit && !row.containerKey.endsWith(digit) ? digit : null,
    }
  },
})

export const deleteManifest = defineOperation({
  name: 'manifests.delete',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { masterBill, container } = (await ctx.db.manifest.findFirst({ where: { id } })) ?? notFound()
    await changeOf('manifests')(
      ctx,
      { action: 'manifests.delete', target: masterBill, detail: { container } },
      async (db) => {
        await db.manifest.deleteMany({ where: { id } })
      },
    )
  },
})

export const listOrders = defineOperation({
  name: 'orders.list',
  permission: ['trade'],
  effect: 'read',
  thread: 'worker',
  input: z.object(searchFields),
  async run(ctx, { q, ...paging }) {
    const { sample } = await sourcesOf(ctx, 'orders')
    const where = { sample: { not: !sample }, ...matching(q, ['jobKey', 'masterKey', 'houseKey', 'referenceKey']) }
    const found = await ctx.db.shipmentOrder.findMany({ where, ...newestIds(paging) })
    const rows = await ctx.db.shipmentOrder.findMany(rowsOf(found))
    const documents = await ctx.db.orderDocument.findMany({
      where: { orderId: { in: rows.map(({ id }) => id) } },
      select: { orderId: true },
    })
    const items = rows
      .slice(0, paging.limit)
      .map((row) => ({ ...row, documents: documents.filter(({ orderId }) => orderId === row.id).length }))
    return { items, hasMore: rows.length > paging.limit, sample }
  },
})

export const getOrder = defineOperation({
  name: 'orders.get',
  permission: ['trade'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const order = (await ctx.db.shipmentOrder.findFirst({ where: { id } })) ?? notFound()
    const select = { id: true, type: true, name: true, size: true, createdAt: true }
    return {
      ...order,
      documents: await ctx.db.orderDocument.findMany({ where: { orderId: id }, select, orderBy: { id: 'desc' } }),
    }
  },
})

export const deleteOrder = defineOperation({
  name: 'orders.delete',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { jobNo } = (await ctx.db.shipmentOrder.findFirst({ where: { id } })) ?? notFound()
    await changeOf('orders')(ctx, { action: 'orders.delete', target: jobNo }, async (db) => {
      await dropDocuments(db, { orderId: id })
      await db.shipmentOrder.deleteMany({ where: { id } })
    })
  },
})
