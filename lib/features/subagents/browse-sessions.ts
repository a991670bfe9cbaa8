import { z } from 'zod'
import { containing } from '@/lib/core/db'
import type { Context } from '@/lib/gate/context'
import { defineOperation, download } from '@/lib/gate/operation'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { findVisibleSession, mayDelete, type Session, visibleSessions } from './sessions'
import { transcriptName, transcriptParts } from './transcript'
import { readLatestTurns } from './turns'

const TURNS_PER_PAGE = 20

const summarize = (ctx: Context, session: Omit<Session, 'systemPrompt'>) => ({
  id: session.id,
  title: session.title,
  owner: session.ownerName,
  mayDelete: mayDelete(ctx, session),
  model: session.modelLabel,
  executionId: session.executionId,
  messageCount: session.messageCount,
  inputTokens: Number(session.inputTokens),
  outputTokens: Number(session.outputTokens),
  cost: session.cost,
  createdAt: session.createdAt.toISOString(),
  lastActiveAt: session.lastActiveAt.toISOString(),
})

export const browseSessions = defineOperation({
  name: 'sessions.list',
  permission: ['subagents', 'audit'],
  effect: 'read',
  input: z.object({
    ...pageFields,
    search: z.string().trim().max(100).optional(),
    kind: z.enum(['conversation', 'step']).optional(),
  }),
  async run(ctx, { search, kind, ...page }) {
    const part = search ? containing(search) : undefined
    const where = {
      ...visibleSessions(ctx),
      executionId: kind && (kind === 'step' ? { not: null } : null),
      OR: part && [{ id: search }, { executionId: search }, { title: part }, { ownerName: part }, { modelLabel: part }],
    }
    const orderBy = { lastActiveAt: 'desc' } as const
    const [rows, total] = await Promise.all([
      ctx.db.agentSession.findMany({ where, omit: { systemPrompt: true }, orderBy, ...pageWindow(page) }),
      ctx.db.agentSession.count({ where }),
    ])
    return { items: rows.map((row) => summarize(ctx, row)), total }
  },
})

export const readSession = defineOperation({
  name: 'sessions.get',
  permission: ['subagents', 'audit'],
  effect: 'read',
  input: z.object({ id: idSchema, before: z.int32().min(1).optional() }),
  async run(ctx, { id, before }) {
    const session = await findVisibleSession(ctx, id)
    const turns = await readLatestTurns(ctx, session, TURNS_PER_PAGE, before)
    return { ...summarize(ctx, session), systemPrompt: session.systemPrompt, turns }
  },
})

export const downloadTranscript = defineOperation({
  name: 'sessions.transcript',
  permission: ['subagents', 'audit'],
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const session = await findVisibleSession(ctx, id)
    const contentType = 'text/markdown; charset=utf-8'
    return download({ name: transcriptName(session), contentType, body: transcriptParts(ctx, session) })
  },
})
