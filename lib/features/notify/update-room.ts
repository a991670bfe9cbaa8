import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { changeRooms } from './directory'
import { refuseSample } from './queue'
import { admitRoom, checkAddress, destinationOf, sealDestination, storedRoom, unblocked } from './room-parts'
import { notifyPermissions, roomFields } from './schema'
import { wakeRoom } from './worker'

export const updateRoom = defineOperation({
  name: 'rooms.update',
  permission: notifyPermissions,
  effect: 'write',
  input: z.object(roomFields).partial().extend({ id: idSchema }),
  async run(ctx, { id, url, secret, groupId, ...settings }) {
    const { name: target } = refuseSample(await storedRoom(ctx.db, id))
    if (url) await checkAddress(ctx, url)
    const detail = { ...settings, addressChanged: url !== undefined, secretChanged: secret !== undefined }
    const signingSecret = await changeRooms(ctx, { action: 'rooms.update', target, detail }, async (db) => {
      const room = await storedRoom(db, id)
      await admitRoom(db, { ...room, ...settings })
      const moved = url !== undefined || secret !== undefined || (groupId ?? room.groupId) !== room.groupId
      // With a new address and secret the old ones are not needed, and after a lost GATEHOUSE_SECRET not readable.
      const before = moved && !(url && secret !== undefined) ? destinationOf(room) : undefined
      const given = { url, secret, groupId: groupId ?? room.groupId ?? undefined }
      const sealed = moved ? sealDestination(room.channel, given, before) : undefined
      await db.room.updateMany({ where: { id }, data: { ...settings, ...sealed?.columns, ...(moved && unblocked) } })
      // A delivery that was waiting to retry can now succeed, or fail, at once.
      const now = new Date()
      await db.delivery.updateMany({
        where: { status: 'queued', roomId: id, dueAt: { gt: now } },
        data: { dueAt: now },
      })
      return sealed?.signingSecret ?? null
    })
    wakeRoom(ctx.company.id, id)
    return { id, signingSecret }
  },
})
