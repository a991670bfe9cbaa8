import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { newId } from '@/lib/shared/ids'
import { changeRooms } from './directory'
import { admitRoom, checkAddress, sealDestination } from './room-parts'
import { channelKinds, notifyPermissions, roomFields } from './schema'

export const createRoom = defineOperation({
  name: 'rooms.create',
  permission: notifyPermissions,
  effect: 'write',
  input: z
    .object(roomFields)
    .partial()
    .extend({ channel: z.enum(channelKinds), name: roomFields.name, url: roomFields.url }),
  async run(ctx, { channel, name, customerCode = null, internal = false, enabled, ...destination }) {
    await checkAddress(ctx, destination.url)
    const { columns, signingSecret } = sealDestination(channel, destination)
    const room = { companyId: ctx.company.id, id: newId('room'), channel, name, customerCode, internal, enabled }
    const detail = { channel, host: columns.host, customerCode, internal }
    await changeRooms(ctx, { action: 'rooms.create', target: name, detail }, async (db) => {
      await admitRoom(db, room)
      await db.room.create({ data: { ...room, ...columns } })
    })
    return { id: room.id, signingSecret }
  },
})
