import { isUniqueViolation, sql } from '@/lib/core/db'
import { log } from '@/lib/core/log'
import { historyTokens, type MeteredTurn } from '@/lib/features/models'
import { noSpending } from '@/lib/features/models/schema'
import type { Context } from '@/lib/gate/context'
import { presentable } from '@/lib/gate/refusal'
import { fail } from '@/lib/shared/errors'
import { subagentMessages } from '@/lib/shared/messages/subagents'
import type { AgentRun } from './agent-run'
import type { SessionTurn, TurnContent } from './schema'
import type { Session } from './sessions'
import { appendToTranscript } from './transcript'
import { isLive } from './turns'

const LEASE_MS = 6000
const TITLE_CHARACTERS = 80
const THE_TURN = '"companyId" = ? AND "sessionId" = ? AND "number" = ?'

export interface RecordedTurn extends MeteredTurn {
  messageCount: number
}

/** Stores the message as the session's running turn, unless it has one. */
export async function openTurn(session: Session, message: string): Promise<SessionTurn> {
  const { companyId, id: sessionId } = session
  const [last] = await sql.all<Pick<SessionTurn, 'number' | 'status'> & { leaseUntil: number }>(
    `SELECT "number", "status", "leaseUntil" FROM "AgentTurn"
     WHERE "companyId" = ? AND "sessionId" = ? ORDER BY "number" DESC LIMIT 1`,
    [companyId, sessionId],
  )
  if (last && isLive(last)) fail('conflict', subagentMessages.busy)
  const content: TurnContent = {
    startedAt: new Date().toISOString(),
    messages: [{ role: 'user', content: message }],
    notices: [],
    usage: noSpending,
  }
  const place = { number: (last?.number ?? 0) + 1, status: 'running' } as const
  const row = { companyId, sessionId, ...place, leaseUntil: Date.now() + LEASE_MS, tokens: 0 }
  await sql.insert({ table: 'AgentTurn', rows: [{ ...row, content: JSON.stringify(content) }] }).catch((error) => {
    throw isUniqueViolation(error) ? fail('conflict', subagentMessages.busy) : error
  })
  if (!session.title) {
    const title = message.slice(0, TITLE_CHARACTERS).toWellFormed().replace(/\s+/g, ' ')
    await sql.run('UPDATE "AgentSession" SET "title" = ? WHERE "companyId" = ? AND "id" = ?', [
      title,
      companyId,
      sessionId,
    ])
  }
  return { ...content, ...place }
}

async function closeTurn(ctx: Context, session: Session, turn: SessionTurn): Promise<number> {
  const { number, status, ...content } = turn
  const { messages, usage } = content
  const [totals] = await ctx.transaction(async (db, sql) => {
    await sql.run(`UPDATE "AgentTurn" SET "status" = ?, "tokens" = ?, "content" = ? WHERE ${THE_TURN}`, [
      status,
      historyTokens(messages),
      JSON.stringify(content),
      session.companyId,
      session.id,
      number,
    ])
    return db.agentSession.updateManyAndReturn({
      where: { id: session.id },
      select: { messageCount: true },
      data: {
        modelLabel: content.model,
        lastActiveAt: new Date(),
        messageCount: { increment: status === 'done' ? messages.length : 0 },
        inputTokens: { increment: usage.inputTokens },
        outputTokens: { increment: usage.outputTokens },
        cost: { increment: usage.cost },
      },
    })
  })
  // No totals means that the session was deleted meanwhile.
  if (totals) await appendToTranscript(ctx, session, turn)
  return totals?.messageCount ?? 0
}

/** False once the turn is closed or its session is deleted. */
async function renewTurn(session: Session, number: number, content: TurnContent | undefined): Promise<boolean> {
  const changed = await sql.run(
    `UPDATE "AgentTurn" SET "leaseUntil" = ?, "content" = COALESCE(?, "content") WHERE ${THE_TURN} AND "status" = 'running'`,
    [Date.now() + LEASE_MS, content ? JSON.stringify(content) : null, session.companyId, session.id, number],
  )
  return changed > 0
}

/** Holds the turn's lease and stores its progress, and then its outcome, good or bad. Deleting the session stops it. */
export async function recordTurn(
  ctx: Context,
  session: Session,
  turn: SessionTurn,
  run: AgentRun,
): Promise<RecordedTurn> {
  const { number, status: _, ...opening } = turn
  const soFar = (): TurnContent => ({ ...opening, messages: [...turn.messages, ...run.added()], usage: run.spent() })
  let stored = run.added()
  const renewal = setInterval(() => {
    const content = stored === run.added() ? undefined : soFar()
    stored = run.added()
    renewTurn(session, number, content).then(
      (kept) => kept || run.cancel(),
      (err: unknown) => log.warn({ err }, 'The lease of a turn was not renewed'),
    )
  }, LEASE_MS / 3)
  try {
    const outcome = await run.outcome.catch(async (error: unknown) => {
      const cause = presentable(error, ctx.requestId)
      await closeTurn(ctx, session, { ...soFar(), number, status: 'failed', error: cause.in(ctx.locale) })
      throw cause
    })
    const { notices, usage, model } = outcome
    const messages = [...turn.messages, ...outcome.messages]
    const done = { ...turn, status: 'done', messages, notices, usage, model } as const
    return { ...outcome, messageCount: await closeTurn(ctx, session, done) }
  } finally {
    clearInterval(renewal)
  }
}
