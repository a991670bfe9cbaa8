import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { translate } from '@/lib/shared/i18n'
import { notifyErrors, roomTexts } from '@/lib/shared/messages/notify'
import { idSchema } from '@/lib/shared/schema'
import { changeRooms } from './directory'
import { plainDraft, queue, refuseSample } from './queue'
import { storedRoom, unblocked } from './room-parts'
import { notifyPermissions } from './schema'
import { wakeRoom } from './worker'

/** The test waits its turn like any message, so that it cannot break the channel's rate. */
export const testRoom = defineOperation({
  name: 'rooms.test',
  permission: notifyPermissions,
  effect: 'external',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const room = refuseSample(await storedRoom(ctx.db, id))
    if (!room.enabled) fail('conflict', notifyErrors.roomPaused)
    const text = translate(ctx.company.locale, roomTexts.test, { company: ctx.company.name, sender: ctx.caller.name })
    const { deliveries } = await changeRooms(ctx, { action: 'rooms.test', target: room.name }, async (db) => {
      await db.room.updateMany({ where: { id, pushState: 'blocked' }, data: unblocked })
      return queue(db, ctx, plainDraft(text, 'console'), [{ ...room, ...unblocked }])
    })
    wakeRoom(ctx.company.id, id)
    return { deliveryId: deliveries[0]?.id ?? '' }
  },
})
