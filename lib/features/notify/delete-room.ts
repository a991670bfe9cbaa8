import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { deliveryReasons } from '@/lib/shared/messages/notify'
import { idSchema } from '@/lib/shared/schema'
import { changeRooms } from './directory'
import { storedRoom } from './room-parts'
import { notifyPermissions } from './schema'

export const deleteRoom = defineOperation({
  name: 'rooms.delete',
  permission: notifyPermissions,
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { name } = await storedRoom(ctx.db, id)
    await changeRooms(ctx, { action: 'rooms.delete', target: name }, async (db) => {
      await db.room.deleteMany({ where: { id } })
      await db.delivery.updateMany({
        where: { status: 'queued', roomId: id },
        data: { status: 'failed', reason: deliveryReasons.roomDeleted },
      })
      await db.roomPace.deleteMany({ where: { roomId: id } })
    })
    return { id }
  },
})
