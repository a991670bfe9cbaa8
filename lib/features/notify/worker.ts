import { sql } from '@/lib/core/db'
import { type Job, wakeJob } from '@/lib/core/jobs'
import { log } from '@/lib/core/log'
import { singleton } from '@/lib/core/singleton'
import type { Gate } from '@/lib/gate/gate'
import { deliverNext } from './deliver'

const JOB = 'deliveries'
const POLL_MS = 1000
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

const nameOf = ({ companyId, roomId }: RoomRef): string => `${companyId}:${roomId}`

/** Sends at once if this process serves. Otherwise a server finds the delivery at its next poll. */
export function wakeRoom(companyId: string, roomId: string): void {
  state.waiting.set(nameOf({ companyId, roomId }), { companyId, roomId })
  wakeJob(JOB)
}

const findDueRooms = (): Promise<RoomRef[]> =>
  sql.all(
    `SELECT "companyId", "roomId" FROM "Delivery" WHERE "status" IN ('queued', 'sending')
     GROUP BY "companyId", "roomId" HAVING MAX("dueAt") <= ?`,
    [new Date()],
  )

async function takeTurn({ companyId, roomId }: RoomRef, stopping: AbortSignal): Promise<void> {
  for (let count = 0; count < DELIVERIES_A_TURN; count++) {
    if (stopping.aborted || !(await deliverNext(companyId, roomId, stopping))) return
  }
  wakeRoom(companyId, roomId)
}

export const deliveryJob: Job<Gate> = {
  name: JOB,
  everyMs: POLL_MS,
  async run(gate, stopping) {
    const { waiting, busy } = state
    // A timer can fire a little early.
    if (Date.now() - state.polledAt > POLL_MS * 0.9) {
      state.polledAt = Date.now()
      for (const room of await findDueRooms()) waiting.set(nameOf(room), room)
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
