import { z } from 'zod'
import { DbNull } from '@/lib/core/db'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { deliveryReasons, notifyErrors as m } from '@/lib/shared/messages/notify'
import { idSchema } from '@/lib/shared/schema'
import { obstacleIn } from './deliver'
import { changeRooms } from './directory'
import { afterPart } from './record-outcome'
import { unblocked } from './room-parts'
import { notifyPermissions } from './schema'
import { wakeRoom } from './worker'

/** Goes on from the first part that is not known to have arrived. */
export const resendDelivery = defineOperation({
  name: 'deliveries.resend',
  permission: notifyPermissions,
  effect: 'external',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const delivery = (await ctx.db.delivery.findFirst({ where: { id } })) ?? notFound()
    const { roomId, roomName: target, status: was } = delivery
    await changeRooms(ctx, { action: 'deliveries.resend', target, detail: { id, was } }, async (db) => {
      await db.room.updateMany({ where: { id: roomId, pushState: 'blocked' }, data: unblocked })
      const room = (await db.room.findFirst({ where: { id: roomId } })) ?? fail('conflict', deliveryReasons.roomDeleted)
      const obstacle = obstacleIn(room, delivery)
      if (obstacle) fail('conflict', obstacle)
      const { count } = await db.delivery.updateMany({
        where: { id, status: { in: ['failed', 'unknown'] } },
        data: { status: 'queued', position: newId('dlv'), dueAt: new Date(), claim: null, retries: 0, reason: DbNull },
      })
      if (count === 0) fail('conflict', m.notResendable)
    })
    wakeRoom(ctx.company.id, roomId)
    return { id }
  },
})

/** For a person who has looked in the room and found the part in doubt there. Any later parts are then sent. */
export const confirmDelivery = defineOperation({
  name: 'deliveries.confirm',
  permission: notifyPermissions,
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { roomName, roomId, partsSent, partsTotal } =
      (await ctx.db.delivery.findFirst({ where: { id } })) ?? notFound()
    const arrived = partsSent + 1
    await ctx.change({ action: 'deliveries.confirm', target: roomName, detail: { id } }, async (db) => {
      const { count } = await db.delivery.updateMany({
        where: { id, status: 'unknown', partsSent },
        data: { ...afterPart(arrived, partsTotal ?? 1), position: newId('dlv'), claim: null },
      })
      if (count === 0) fail('conflict', m.notUnknown)
    })
    wakeRoom(ctx.company.id, roomId)
    return { id }
  },
})
