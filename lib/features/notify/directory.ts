import { sql } from '@/lib/core/db'
import { revisionCache } from '@/lib/core/revisions'
import { changeOf } from '@/lib/gate/change-topic'
import type { Context } from '@/lib/gate/context'
import { type ChannelKind, customerCode, type PushState } from './schema'

export const ROOMS = 'rooms'

/** A room that is switched on, without its address. */
export interface ListedRoom {
  readonly id: string
  readonly name: string
  readonly channel: ChannelKind
  readonly instanceId: string
  readonly customerCode: string | null
  readonly customerName: string | null
  readonly internal: boolean
  readonly sample: boolean
  readonly pushState: PushState
  readonly searchText: string
}

interface Directory {
  readonly all: readonly ListedRoom[]
  readonly byId: ReadonlyMap<string, ListedRoom>
  readonly byCustomer: ReadonlyMap<string | null, readonly ListedRoom[]>
}

export const searchable = (text: string): string => text.normalize('NFKC').toLowerCase()

const directoryOf = revisionCache(ROOMS, ROOMS, async (companyId): Promise<Directory> => {
  const rows = await sql.all<Omit<ListedRoom, 'searchText'> & { enabled: boolean }>(
    `SELECT r."id", r."name", "channel", "instanceId", "customerCode", c."name" AS "customerName", "internal",
       r."sample", "pushState", "enabled"
     FROM "Room" r LEFT JOIN "Customer" c ON c."companyId" = r."companyId" AND c."code" = r."customerCode"
     WHERE r."companyId" = ? ORDER BY r."id"`,
    [companyId],
  )
  const onlySamples = rows.every((row) => row.sample)
  const all = rows
    .filter((row) => row.enabled && (onlySamples || !row.sample))
    .map((row) => ({
      ...row,
      internal: Boolean(row.internal),
      sample: Boolean(row.sample),
      searchText: searchable([row.id, row.name, row.customerCode, row.customerName].join('\n')),
    }))
  const byCustomer = new Map<string | null, ListedRoom[]>(all.map((room) => [room.customerCode, []]))
  for (const room of all) byCustomer.get(room.customerCode)?.push(room)
  return { all, byId: new Map(all.map((room) => [room.id, room])), byCustomer }
})

/** Whether the caller's key lets it see what belongs to this customer, or to none. */
export function seesCustomer({ caller: { policy } }: Context, code: string | null): boolean {
  return policy.customerCode === null || customerCode(policy.customerCode) === code
}

export async function roomsOfCustomer(ctx: Context, code: string): Promise<readonly ListedRoom[]> {
  return (seesCustomer(ctx, code) && (await directoryOf(ctx)).byCustomer.get(code)) || []
}

export async function visibleRooms(ctx: Context): Promise<readonly ListedRoom[]> {
  const bound = ctx.caller.policy.customerCode
  return bound === null ? (await directoryOf(ctx)).all : roomsOfCustomer(ctx, customerCode(bound))
}

/** Null for a room that is missing, switched off, or outside the customer that the caller's key is bound to. */
export async function findRoom(ctx: Context, id: string): Promise<ListedRoom | null> {
  const room = (await directoryOf(ctx)).byId.get(id)
  return room && seesCustomer(ctx, room.customerCode) ? room : null
}

/** For customers too. */
export const changeRooms = changeOf(ROOMS)
