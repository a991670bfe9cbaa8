import { randomBytes } from 'node:crypto'
import { type Db, DbNull, type Rows } from '@/lib/core/db'
import { isSameOrigin, outbound, parseHttpUrl } from '@/lib/core/outbound'
import { decrypt, derive, encrypt } from '@/lib/core/secrets'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { notifyErrors as m } from '@/lib/shared/messages/notify'
import type { Destination } from './channels/channel'
import { roomFields } from './schema'

const WEBHOOK_SECRET = /^(whsec_)?([A-Za-z0-9+/]{4})+([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/

export const unblocked = { pushState: 'unknown', blockedReason: DbNull } as const

export const storedRoom = async (db: Db, id: string): Promise<Rows.Room> =>
  (await db.room.findFirst({ where: { id } })) ?? notFound()

export const destinationOf = ({ destination, groupId }: Rows.Room): Destination => ({
  ...JSON.parse(decrypt(destination ?? '')),
  groupId: groupId ?? undefined,
})

/** Call this before the transaction: it may wait for DNS. */
export const checkAddress = (ctx: Context, url: string): Promise<void> => outbound(ctx.company.outboundAllow).check(url)

interface DestinationInput {
  url?: string
  secret?: string | null
  groupId?: string
}

interface SealedDestination {
  columns: Pick<Rows.Room, 'destination' | 'host' | 'instanceId' | 'groupId'>
  /** A webhook secret that was made just now, to be shown once. */
  signingSecret: string | null
}

/** What is not given is kept from `before`, except that a secret never moves to another origin. */
export function sealDestination(channel: string, given: DestinationInput, before?: Destination): SealedDestination {
  const url = parseHttpUrl(given.url ?? before?.url ?? '')
  const groupId = channel === 'qq' ? (given.groupId ?? url.searchParams.get('group_id') ?? before?.groupId) : null
  if (channel === 'qq' && !roomFields.groupId.safeParse(groupId).success) fail('invalid_input', m.needsGroup)
  if (channel === 'qq') url.searchParams.delete('group_id')

  const kept = before && isSameOrigin(before.url, url.href) ? before.secret : undefined
  const chosen = given.secret === undefined ? kept : (given.secret ?? undefined)
  if (channel === 'webhook' && chosen && !WEBHOOK_SECRET.test(chosen)) fail('invalid_input', m.webhookSecret)
  const signingSecret = channel === 'webhook' && !chosen ? `whsec_${randomBytes(24).toString('base64')}` : null
  return {
    signingSecret,
    columns: {
      destination: encrypt(JSON.stringify({ url: url.href, secret: signingSecret ?? chosen })),
      host: url.host,
      instanceId: `bot_${derive('room-instance', url.href).toString('hex', 0, 6)}`,
      groupId: groupId ?? null,
    },
  }
}

/** Checks a room as it is about to be saved, and creates its customer if that is new. */
export async function admitRoom(
  db: Db,
  room: Pick<Rows.Room, 'companyId' | 'id' | 'name' | 'channel' | 'customerCode' | 'internal'>,
): Promise<void> {
  const { companyId, id, name, channel, customerCode: code } = room
  if (room.internal && code) fail('invalid_input', m.internalWithCustomer)
  if (await db.room.count({ where: { channel, name, id: { not: id } } })) fail('conflict', m.nameTaken, { name })
  if (code && !(await db.customer.count({ where: { code } }))) {
    await db.customer.create({ data: { companyId, id: newId('cus'), code, name: code } })
  }
}
