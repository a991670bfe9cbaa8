import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { notifyErrors as m } from '@/lib/shared/messages/notify'
import { idSchema, nameSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { changeRooms } from './directory'
import { customerCodeSchema, notifyPermissions } from './schema'

const storedCustomer = async (ctx: Context, id: string): Promise<Rows.Customer> =>
  (await ctx.db.customer.findFirst({ where: { id } })) ?? notFound()

export const listCustomers = defineOperation({
  name: 'customers.list',
  permission: notifyPermissions,
  effect: 'read',
  input: z.object({ q: z.string().trim().max(200).default(''), ...pageFields }),
  async run(ctx, { q, ...page }) {
    const where = { OR: [{ code: containing(q) }, { name: containing(q) }] }
    const [customers, total] = await Promise.all([
      ctx.db.customer.findMany({
        where,
        include: { _count: { select: { rooms: true } } },
        orderBy: { code: 'asc' },
        ...pageWindow(page),
      }),
      ctx.db.customer.count({ where }),
    ])
    const items = customers.map(({ id, code, name, sample, _count }) => ({
      id,
      code,
      name,
      sample,
      rooms: _count.rooms,
    }))
    return { items, total }
  },
})

/** For choosing a customer, on other pages too. */
export const listCustomerNames = defineOperation({
  name: 'customers.names',
  permission: [...notifyPermissions, 'mcp.manage', 'trade'],
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({
    items: await ctx.db.customer.findMany({ select: { code: true, name: true }, orderBy: { code: 'asc' } }),
  }),
})

export const createCustomer = defineOperation({
  name: 'customers.create',
  permission: notifyPermissions,
  effect: 'write',
  input: z.object({ code: customerCodeSchema, name: nameSchema }),
  run: (ctx, { code, name }) =>
    changeRooms(ctx, { action: 'customers.create', target: code }, async (db) => {
      if (await db.customer.count({ where: { code } })) fail('conflict', m.codeTaken, { code })
      const data = { companyId: ctx.company.id, id: newId('cus'), code, name }
      return db.customer.create({ data, select: { id: true, code: true } })
    }),
})

export const renameCustomer = defineOperation({
  name: 'customers.rename',
  permission: notifyPermissions,
  effect: 'write',
  input: z.object({ id: idSchema, name: nameSchema }),
  async run(ctx, { id, name }) {
    const { code } = await storedCustomer(ctx, id)
    await changeRooms(ctx, { action: 'customers.rename', target: code, detail: { name } }, (db) =>
      db.customer.updateMany({ where: { id }, data: { name } }),
    )
    return { id }
  },
})

export const deleteCustomer = defineOperation({
  name: 'customers.delete',
  permission: notifyPermissions,
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { code } = await storedCustomer(ctx, id)
    await changeRooms(ctx, { action: 'customers.delete', target: code }, async (db) => {
      if (await db.room.count({ where: { customerCode: code } })) fail('conflict', m.customerHasRooms)
      await db.customer.deleteMany({ where: { id } })
    })
    return { id }
  },
})
