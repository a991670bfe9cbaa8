import { randomInt } from 'node:crypto'
import { raiseRevision } from '@/lib/core/revisions'
import type { Embedder } from '@/lib/features/models'
import type { Context } from '@/lib/gate/context'
import { isAppError } from '@/lib/shared/errors'
import { embedTexts, measureBaseline, textsToEmbed, vectorOf, waitingEntries } from './entry-vectors'
import { type Entry, KNOWLEDGE, replicaAt } from './replica'

const ENTRIES_PER_BATCH = 10
const PARALLEL_BATCHES = 3
const FAILURES_IN_A_ROW = 4
/** How long one company may keep the job before the others get their turn. */
const TURN_MS = 20_000

export type TurnOutcome = { finished: boolean } | { problem: string }

async function calibrate(ctx: Context, embedder: Embedder, signal: AbortSignal): Promise<void> {
  const baseline = await measureBaseline(embedder, signal)
  await ctx.transaction(async (db) => {
    await raiseRevision(db, ctx.company.id, KNOWLEDGE)
    const key = { companyId: ctx.company.id, vectorModel: embedder.fingerprint }
    await db.knowledgeTuning.upsert({
      where: { companyId_vectorModel: key },
      create: { ...key, baseline },
      update: { baseline },
    })
  })
}

async function embedBatch(ctx: Context, embedder: Embedder, entries: Entry[], signal: AbortSignal): Promise<void> {
  const embedded = await embedTexts(embedder, entries.flatMap(textsToEmbed), signal)
  const vectors = entries.map((entry) => new Uint8Array(vectorOf(entry, embedded)))
  await ctx.transaction(async (db, sql) => {
    const revision = await raiseRevision(db, ctx.company.id, KNOWLEDGE)
    for (const [i, { id, question, answer, similar }] of entries.entries()) {
      // An entry that was edited meanwhile keeps waiting.
      await sql.run(
        `UPDATE "KnowledgeEntry" SET "vector" = ?, "vectorModel" = ?, "revision" = ?
         WHERE "companyId" = ? AND "id" = ? AND "question" = ? AND "answer" = ? AND "similar" = ?`,
        [vectors[i] ?? null, embedder.fingerprint, revision, ctx.company.id, id, question, answer, similar.join('\n')],
      )
    }
  })
}

/** Embeds the entries that have no vector from this model, for one turn. */
export async function embedEntries(ctx: Context, embedder: Embedder, signal: AbortSignal): Promise<TurnOutcome> {
  const replica = await replicaAt(ctx)
  const waiting = waitingEntries(replica, embedder)
  if (waiting.length === 0) return { finished: true }
  let problem: string | undefined
  let failures = 0
  const succeeds = (work: Promise<void>): Promise<boolean> =>
    work.then(
      () => true,
      (error: unknown) => {
        if (!isAppError(error)) throw error
        problem = error.in(ctx.locale)
        return false
      },
    )
  if (!replica.tunings.has(embedder.fingerprint)) await succeeds(calibrate(ctx, embedder, signal))
  if (problem) return { problem }

  // A provider may refuse one text for good. Its batch is split, and the start varies, so that it blocks no other entry.
  waiting.push(...waiting.splice(0, randomInt(Math.min(waiting.length, 1000))))
  const alone: Entry[] = []
  const endsAt = Date.now() + TURN_MS
  async function work(): Promise<void> {
    while (failures < FAILURES_IN_A_ROW && Date.now() < endsAt && !signal.aborted) {
      const batch = alone.length > 0 ? alone.splice(-1) : waiting.splice(-ENTRIES_PER_BATCH)
      if (batch.length === 0) return
      const done = await succeeds(embedBatch(ctx, embedder, batch, signal))
      failures = done ? 0 : failures + 1
      if (!done && batch.length > 1) alone.push(...batch)
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_BATCHES }, work))
  const outOfTime = failures < FAILURES_IN_A_ROW && waiting.length + alone.length > 0
  return problem && !outOfTime ? { problem } : { finished: !outOfTime }
}
