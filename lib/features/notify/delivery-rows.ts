import { batching } from '@/lib/core/batch'
import { companyDb, companyTransaction, type Db, dialect, type Rows, sql } from '@/lib/core/db'
import { unscopedTransaction } from '@/lib/core/db/unscoped'
import { log } from '@/lib/core/log'
import { singleton } from '@/lib/core/singleton'
import { newId } from '@/lib/shared/ids'

/** How long a room waits after the process that was sending to it died. */
const CLAIM_MS = 10_000

export type Delivery = Rows.Delivery & { notification: Rows.Notification }
export type Progress = Rows.Prisma.DeliveryUpdateManyMutationInput
export type Match = Rows.Prisma.DeliveryWhereInput & { companyId: string; id: string }

/** The delivery in flight if there is one, else the first in the queue. One statement, so that none can slip between. */
export async function firstInRoom(companyId: string, roomId: string): Promise<Delivery | null> {
  const first = (status: string): string =>
    `(SELECT "id" FROM "Delivery" WHERE "status" = '${status}' AND "companyId" = ? AND "roomId" = ?
      ORDER BY "position" LIMIT 1)`
  const [head] = await sql.all<{ id: string | null }>(
    `SELECT COALESCE(${first('sending')}, ${first('queued')}) AS "id"`,
    [companyId, roomId, companyId, roomId],
  )
  if (!head?.id) return null
  return companyDb(companyId).delivery.findFirst({ where: { id: head.id }, include: { notification: true } })
}

type Write = (db: Db) => Promise<boolean>

const writeTogether = singleton('delivery-writes', () =>
  batching((writes: Write[]) =>
    unscopedTransaction(async (db) => {
      const results = new Map<Write, boolean>()
      for (const write of writes) results.set(write, await write(db))
      return results
    }),
  ),
)

/** Rooms share SQLite's commits. PostgreSQL groups commits itself, and replicas' batches could deadlock there. */
const commit = async (companyId: string, write: Write): Promise<boolean> =>
  dialect() === 'sqlite' ? (await writeTogether(write)).get(write) === true : companyTransaction(companyId, write)

/** Matches a delivery only while it is still as it was read. */
export function asRead({ companyId, id, status, position, partsSent, retries }: Rows.Delivery): Match {
  return { companyId, id, status, position, partsSent, retries }
}

export const advance = (where: Match, data: Progress): Promise<boolean> =>
  commit(where.companyId, async (db) => (await db.delivery.updateMany({ where, data })).count > 0)

const claimExpiry = (): Date => new Date(Date.now() + CLAIM_MS)

/** Marks the next part as in flight. Of several processes one succeeds, and gets the match for its outcome. */
export async function claimPart(
  delivery: Rows.Delivery,
  partsTotal: number,
  times?: number[],
): Promise<Match | undefined> {
  const { companyId, id, roomId } = delivery
  const claim = newId('send')
  const claimed = await commit(companyId, async (db) => {
    const data = { status: 'sending', claim, partsTotal, dueAt: claimExpiry() }
    if ((await db.delivery.updateMany({ where: asRead(delivery), data })).count === 0) return false
    if (!times) return true
    const room = { companyId, roomId }
    await db.roomPace.upsert({ where: { companyId_roomId: room }, create: { ...room, times }, update: { times } })
    return true
  })
  // By claim rather than status: a late answer also corrects a delivery that another process took for lost.
  return claimed ? { companyId, id, claim } : undefined
}

export function keepingClaim<T>(claimed: Match, work: Promise<T>): Promise<T> {
  const renew = (): Promise<unknown> =>
    advance({ ...claimed, status: 'sending' }, { dueAt: claimExpiry() }).catch((err: unknown) =>
      log.warn({ err, deliveryId: claimed.id }, 'A claim was not renewed'),
    )
  const timer = setInterval(renew, CLAIM_MS / 3)
  return work.finally(() => clearInterval(timer))
}
