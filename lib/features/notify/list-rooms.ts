import { z } from 'zod'
import { containing, type Rows } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { visibleRooms } from './directory'
import { reasonText } from './receipt'
import {
  type ChannelKind,
  channelKinds,
  customerCodeSchema,
  notifyPermissions,
  type PushState,
  pushStates,
} from './schema'

/** A room as the console shows it: of its address, only the host. */
function describeRoom(ctx: Context, room: Rows.Room & { customer: Rows.Customer | null }) {
  const { id, name, host, groupId, customerCode, internal, enabled, sample } = room
  return {
    ...{ id, name, host, groupId, customerCode, internal, enabled, sample },
    channel: room.channel as ChannelKind,
    pushState: room.pushState as PushState,
    customerName: room.customer?.name ?? null,
    blockedReason: reasonText(ctx, room.blockedReason),
  }
}

export const listRooms = defineOperation({
  name: 'rooms.list',
  permission: notifyPermissions,
  effect: 'read',
  input: z.object({
    q: z.string().trim().max(200).optional(),
    channel: z.enum(channelKinds).optional(),
    pushState: z.enum(pushStates).optional(),
    customerCode: customerCodeSchema.optional(),
    ...pageFields,
  }),
  async run(ctx, { q, channel, pushState, customerCode, ...page }) {
    const part = containing(q ?? '')
    const matching = [{ id: q }, { name: part }, { customerCode: part }, { customer: { name: part } }]
    const where = { channel, pushState, customerCode, OR: q ? matching : undefined }
    const [rooms, total] = await Promise.all([
      ctx.db.room.findMany({
        where,
        include: { customer: true },
        orderBy: [{ sample: 'asc' }, { id: 'desc' }],
        ...pageWindow(page),
      }),
      ctx.db.room.count({ where }),
    ])
    return { items: rooms.map((room) => describeRoom(ctx, room)), total }
  },
})

export const getRoom = defineOperation({
  name: 'rooms.get',
  permission: notifyPermissions,
  effect: 'read',
  input: z.object({ id: idSchema }),
  run: async (ctx, { id }) =>
    describeRoom(ctx, (await ctx.db.room.findFirst({ where: { id }, include: { customer: true } })) ?? notFound()),
})

/** For choosing a room that can receive messages, on other pages too. */
export const listRoomNames = defineOperation({
  name: 'rooms.names',
  permission: [...notifyPermissions, 'mcp.manage', 'approvals', 'settings'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const rooms = (await visibleRooms(ctx)).filter((room) => !room.sample)
    return {
      items: rooms.map(({ id, name, channel, internal, customerCode }) => ({
        id,
        name,
        channel,
        internal,
        customerCode,
      })),
    }
  },
})
