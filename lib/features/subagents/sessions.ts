import type { Rows } from '@/lib/core/db'
import { labelOf, resolveModel } from '@/lib/features/models'
import type { Caller } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { subagentMessages } from '@/lib/shared/messages/subagents'

export type Session = Rows.AgentSession
type SessionFilter = Rows.Prisma.AgentSessionWhereInput

const placeOf = ({ ref }: Caller): string => (ref.stdio ? `stdio:${ref.stdio.root ?? ''}` : '')

const narrowingOf = ({ policy: { customerCode, categoryIds } }: Caller): string =>
  customerCode || categoryIds ? JSON.stringify([customerCode, categoryIds]) : ''

/** What the tools show. A narrowed key must not read what its holder's wider keys were told. */
export function ownSessions({ caller }: Context): SessionFilter {
  return { ownerId: caller.ownerId, place: placeOf(caller), narrowing: narrowingOf(caller) || undefined }
}

/** What the console shows. */
export const visibleSessions = (ctx: Context): SessionFilter =>
  ctx.can('audit') ? {} : { ownerId: ctx.caller.ownerId }

/** A member's sessions are theirs alone to delete. Those of stdio and of shared keys fall to an admin. */
export const mayDelete = (ctx: Context, { ownerId }: Pick<Session, 'ownerId'>): boolean =>
  ownerId === ctx.caller.ownerId
    ? ctx.can('subagents')
    : !ctx.caller.rights.members.has(ownerId) && ctx.can('audit') && ctx.can('settings')

export async function findOwnSession(ctx: Context, id: string): Promise<Session> {
  const session = await ctx.db.agentSession.findFirst({ where: { id, ...ownSessions(ctx) } })
  return session ?? fail('not_found', subagentMessages.unknownSession, { id })
}

export async function findVisibleSession(ctx: Context, id: string): Promise<Session> {
  return (await ctx.db.agentSession.findFirst({ where: { id, ...visibleSessions(ctx) } })) ?? notFound()
}

export interface NewSession {
  model?: string
  systemPrompt?: string
  title?: string
  executionId?: string
}

export async function insertSession(ctx: Context, fields: NewSession): Promise<Session> {
  const { caller } = ctx
  const now = new Date()
  return ctx.db.agentSession.create({
    data: {
      ...fields,
      id: newId('ses'),
      companyId: ctx.company.id,
      ownerId: caller.ownerId,
      ownerName: caller.name,
      place: placeOf(caller),
      narrowing: narrowingOf(caller),
      modelLabel: labelOf(await resolveModel(ctx, fields.model)),
      createdAt: now,
      lastActiveAt: now,
    },
  })
}
