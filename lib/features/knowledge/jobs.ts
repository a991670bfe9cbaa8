import { companyDb, sql } from '@/lib/core/db'
import { type Job, wakeJob } from '@/lib/core/jobs'
import { withLease } from '@/lib/core/leases'
import { log } from '@/lib/core/log'
import { findEmbedder } from '@/lib/features/models'
import type { Gate } from '@/lib/gate/gate'
import { isAppError } from '@/lib/shared/errors'
import { embedEntries } from './embed-entries'
import { KNOWLEDGE, replicaAt } from './replica'
import { EMBEDDING_JOB } from './write'

/** Smaller knowledge bases load in well under a second, at their first search. */
const WARMED_FROM = 2000
const RETRY_MS = 60_000
const LEASE_MS = 30_000

const warmedAt = new Map<string, number>()

/** Loads large knowledge bases after a start or an import, so that no search has to wait for that. */
export const warmIndexesJob: Job<Gate> = {
  name: 'knowledge-indexes',
  everyMs: 2000,
  async run(_, stopping) {
    const rows = await sql.all<{ companyId: string; value: number }>(
      'SELECT "companyId", "value" FROM "Revision" WHERE "topic" = ?',
      [KNOWLEDGE],
    )
    for (const { companyId, value } of rows) {
      if (stopping.aborted || warmedAt.get(companyId) === value) continue
      const isLarge = await companyDb(companyId).knowledgeEntry.findFirst({ skip: WARMED_FROM, select: { id: true } })
      if (isLarge) await replicaAt({ company: { id: companyId }, revisions: { [KNOWLEDGE]: value } })
      warmedAt.set(companyId, value)
    }
  },
}

/** For each company, the sum of its revisions when it was last looked at, and when to look again regardless. */
const lastTurns = new Map<string, { changes: number; dueAt: number }>()

/** Returns how long the company can be left alone if nothing changes. */
async function takeTurn(gate: Gate, companyId: string, stopping: AbortSignal): Promise<number> {
  const ctx = await gate.contextFor(companyId)
  const embedder = await findEmbedder(ctx)
  if (!embedder) return Infinity
  const outcome = await withLease(`embeddings:${companyId}`, LEASE_MS, (lost) =>
    embedEntries(ctx, embedder, AbortSignal.any([lost, stopping])),
  )
  if (!outcome || stopping.aborted) return LEASE_MS
  const problem = 'problem' in outcome ? outcome.problem : null
  const key = { companyId, vectorModel: embedder.fingerprint }
  await ctx.db.knowledgeTuning.upsert({
    where: { companyId_vectorModel: key },
    create: { ...key, problem },
    update: { problem },
  })
  if ('problem' in outcome) return RETRY_MS
  if (!outcome.finished) wakeJob(EMBEDDING_JOB)
  return outcome.finished ? Infinity : 0
}

export const embedEntriesJob: Job<Gate> = {
  name: EMBEDDING_JOB,
  everyMs: 2000,
  async run(gate, stopping) {
    // Only companies that have both knowledge and models of their own.
    const rows = await sql.all<{ companyId: string; changes: number }>(
      `SELECT "companyId", SUM("value") AS "changes" FROM "Revision" WHERE "topic" IN (?, 'models')
       GROUP BY "companyId" HAVING COUNT(*) = 2`,
      [KNOWLEDGE],
    )
    for (const { companyId, changes } of rows) {
      const last = lastTurns.get(companyId)
      if (stopping.aborted || (last?.changes === changes && last.dueAt > Date.now())) continue
      const rest = await takeTurn(gate, companyId, stopping).catch((err: unknown) => {
        if (!isAppError(err) && !stopping.aborted) log.error({ err, companyId }, 'Embedding failed')
        return RETRY_MS
      })
      lastTurns.set(companyId, { changes, dueAt: Date.now() + rest })
    }
  },
}
