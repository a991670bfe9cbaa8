import { raiseRevision } from '@/lib/core/revisions'
import type { SampleData } from '@/lib/gate/feature'
import { translate } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { roomTexts } from '@/lib/shared/messages/notify'
import { ROOMS } from './directory'

// None is internal: such a room would see real orders as soon as any were imported.
const samples = [
  { letter: 'A', code: 'SAMPLE-A', id: 'sample-room-a', channel: 'wework' },
  { letter: 'B', code: 'SAMPLE-B', id: 'sample-room-b', channel: 'qq' },
]

export const sampleRooms: SampleData = {
  isPresent: async (ctx) => (await ctx.db.room.count({ where: { sample: true } })) > 0,

  add: (ctx) =>
    ctx.transaction(async (db) => {
      const { id: companyId, locale } = ctx.company
      await raiseRevision(db, companyId, ROOMS)
      for (const { letter, code, id, channel } of samples) {
        const name = translate(locale, roomTexts.sampleRoom, { letter })
        if (await db.room.count({ where: { OR: [{ id }, { channel, name }] } })) continue
        const customerName = translate(locale, roomTexts.sampleCustomer, { letter })
        await db.customer.upsert({
          where: { companyId_code: { companyId, code } },
          create: { companyId, id: newId('cus'), code, name: customerName, sample: true },
          update: {},
        })
        await db.room.create({
          data: { companyId, id, name, channel, customerCode: code, host: '', instanceId: 'sample', sample: true },
        })
      }
    }),

  remove: (ctx) =>
    ctx.transaction(async (db) => {
      await raiseRevision(db, ctx.company.id, ROOMS)
      await db.room.deleteMany({ where: { sample: true } })
      await db.customer.deleteMany({ where: { sample: true, rooms: { none: {} } } })
      // One that was given a real room is real from now on.
      await db.customer.updateMany({ where: { sample: true }, data: { sample: false } })
    }),
}
