import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@/lib/gate/context'
import { deleteTranscript } from './transcript'

const BATCH_SIZE = 100

/** Deletes the conversations that have been idle since `cutoff`. A workflow step's goes with its run. */
export async function pruneSessions(ctx: Context, cutoff: number, stopping: AbortSignal): Promise<void> {
  const where = {
    executionId: null,
    lastActiveAt: { lt: new Date(cutoff) },
    turns: { none: { status: 'running', leaseUntil: { gt: cutoff } } },
  }
  for (let found = BATCH_SIZE; found === BATCH_SIZE && !stopping.aborted; await sleep(10)) {
    const idle = await ctx.db.agentSession.findMany({ where, select: { id: true, createdAt: true }, take: BATCH_SIZE })
    // The file first: a crash must not leave one that no row leads to, and a session that lives on writes it anew.
    for (const session of idle) await deleteTranscript(ctx, session)
    if (idle.length > 0)
      await ctx.db.agentSession.deleteMany({ where: { ...where, id: { in: idle.map(({ id }) => id) } } })
    found = idle.length
  }
}
