import { sql } from '@/lib/core/db'
import { type Job, wakeJob } from '@/lib/core/jobs'
import { withLease } from '@/lib/core/leases'
import { log } from '@/lib/core/log'
import { singleton } from '@/lib/core/singleton'
import type { Gate } from '@/lib/gate/gate'
import { deliverNext, markInterrupted } from './deliver'

const JOB = 'deliveries'
const POLL_MS = 1000
/** How long a room waits after the process that was sending to it died. */
const LEASE_MS = 10_000
const ROOMS_AT_ONCE = 32
/** Then the room goes to the back of the line, so that a long queue cannot starve the others. */
const DELIVERIES_A_TURN = 100

interface RoomRef {
  companyId: string
  roomId: string
}

const state = singleton('delivery-worker', () => ({
  waiting: new Map<string, RoomRef>(),
  busy: new Set<string>(),
  polledAt: 0,
}))

const leaseOf = ({ companyId, roomId }: RoomRef): string => `room:${companyId}:${roomId}`

/** Sends at once if this process serves. Otherwise a server finds the delivery at its next poll. */
export function wakeRoom(companyId: string, roomId: string): void {
  state.waiting.set(leaseOf({ companyId, roomId }), { companyId, roomId })
  wakeJob(JOB)
}

const findDueRooms = (): Promise<RoomRef[]> =>
  sql.all(
    `SELECT "companyId", "roomId" FROM "Delivery" WHERE "status" IN ('queued', 'sending')
     GROUP BY "companyId", "roomId" HAVING MAX("dueAt") <= ?`,
    [new Date()],
  )

/** The lease keeps a room's messages in order. Sending once does not depend on it: each part is claimed in its row. */
function takeTurn(room: RoomRef, stopping: AbortSignal): Promise<void> {
  return withLease(leaseOf(room), LEASE_MS, async (lost) => {
    const mustStop = (): boolean => stopping.aborted || lost.aborted
    await markInterrupted(room.companyId, room.roomId)
    for (let count = 0; count < DELIVERIES_A_TURN; count++) {
      if (mustStop() || !(await deliverNext(room.companyId, room.roomId, mustStop))) return
    }
    wakeRoom(room.companyId, room.roomId)
  })
}

export const deliveryJob: Job<Gate> = {
  name: JOB,
  everyMs: POLL_MS,
  async run(gate, stopping) {
    const { waiting, busy } = state
    // A timer can fire a little early.
    if (Date.now() - state.polledAt > POLL_MS * 0.9) {
      state.polledAt = Date.now()
      for (const room of await findDueRooms()) waiting.set(leaseOf(room), room)
    }
    for (const [name, room] of waiting) {
      if (busy.size >= ROOMS_AT_ONCE || stopping.aborted) break
      if (busy.has(name)) continue
      waiting.delete(name)
      busy.add(name)
      const turn = takeTurn(room, stopping)
        .catch((err: unknown) => log.error({ err, ...room }, 'Sending to a room failed'))
        .finally(() => {
          busy.delete(name)
          if (waiting.size > 0) wakeJob(JOB)
        })
      gate.track(turn)
    }
  },
}
