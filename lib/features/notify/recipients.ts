import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { notifyErrors as m } from '@/lib/shared/messages/notify'
import { findRoom, type ListedRoom, roomsOfCustomer } from './directory'
import { canReceive, refuseSample, roomsPage } from './queue'

export const MAX_ROOMS = 200

/** Each room once. One bad target refuses them all, so that the caller can correct it and use the same id. */
export async function findRecipients(ctx: Context, roomIds: string[], codes: string[]): Promise<ListedRoom[]> {
  const rooms = new Set<ListedRoom>()
  for (const id of roomIds) rooms.add((await findRoom(ctx, id)) ?? fail('not_found', m.noRoom, { id }))
  for (const code of codes) {
    const own = await roomsOfCustomer(ctx, code)
    if (own.length === 0) fail('not_found', m.noRoomsOfCustomer, { code })
    for (const room of own) rooms.add(room)
  }
  if (rooms.size === 0) fail('invalid_input', m.noTarget)
  if (rooms.size > MAX_ROOMS) fail('invalid_input', m.tooManyRooms, { count: rooms.size, limit: MAX_ROOMS })
  const recipients = [...rooms].map(refuseSample)
  return recipients.some(canReceive) ? recipients : fail('conflict', m.allBlocked, roomsPage())
}
