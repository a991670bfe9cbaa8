import { sql } from '@/lib/core/db'
import type { ChatMessage } from '@/lib/features/models/schema'
import type { Context } from '@/lib/gate/context'
import { subagentMessages } from '@/lib/shared/messages/subagents'
import type { SessionTurn, TurnContent, TurnStatus } from './schema'
import type { Session } from './sessions'

const TURNS_PER_READ = 100

interface TurnRow {
  number: number
  status: TurnStatus
  leaseUntil: number
  content: string
}

export const isLive = ({ status, leaseUntil }: Pick<TurnRow, 'status' | 'leaseUntil'>): boolean =>
  status === 'running' && leaseUntil > Date.now()

function toTurn(ctx: Context, row: TurnRow): SessionTurn {
  const turn = { ...(JSON.parse(row.content) as TurnContent), number: row.number, status: row.status }
  const wasInterrupted = row.status === 'running' && !isLive(row)
  return wasInterrupted ? { ...turn, status: 'failed', error: ctx.t(subagentMessages.interrupted) } : turn
}

/** Up to `limit` turns before the one numbered `before`, oldest first. */
export async function readLatestTurns(
  ctx: Context,
  session: Session,
  limit: number,
  before = 2 ** 31 - 1,
): Promise<SessionTurn[]> {
  const rows = await sql.all<TurnRow>(
    `SELECT "number", "status", "leaseUntil", "content" FROM "AgentTurn"
     WHERE "companyId" = ? AND "sessionId" = ? AND "number" < ? ORDER BY "number" DESC LIMIT ?`,
    [session.companyId, session.id, before, limit],
  )
  return rows.reverse().map((row) => toTurn(ctx, row))
}

/** Every turn, oldest first, without holding them all at once. */
export async function* eachTurn(ctx: Context, session: Session): AsyncGenerator<SessionTurn> {
  for (let first = 1; ; first += TURNS_PER_READ) {
    const turns = await readLatestTurns(ctx, session, TURNS_PER_READ, first + TURNS_PER_READ)
    const unseen = turns.filter(({ number }) => number >= first)
    yield* unseen
    if (unseen.length < TURNS_PER_READ) return
  }
}

/** The messages of the newest finished turns before `before`: all that could fit in `tokens`, and one turn more. */
export async function readHistory(session: Session, before: number, tokens: number): Promise<ChatMessage[]> {
  const finished = `"companyId" = ? AND "sessionId" = ? AND "status" = 'done' AND "number" < ?`
  const key = [session.companyId, session.id, before]
  const rows = await sql.all<{ content: string }>(
    `SELECT "content" FROM "AgentTurn" WHERE ${finished} AND "number" >= (
       SELECT MIN("number") FROM (
         SELECT "number", SUM("tokens") OVER (ORDER BY "number" DESC) - "tokens" AS "newer"
         FROM "AgentTurn" WHERE ${finished}
       ) AS "sizes" WHERE "newer" <= ?
     ) ORDER BY "number"`,
    [...key, ...key, tokens],
  )
  return rows.flatMap(({ content }) => (JSON.parse(content) as TurnContent).messages)
}
