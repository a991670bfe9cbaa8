import { setTimeout as sleep } from 'node:timers/promises'
import { stringify as canonical } from 'safe-stable-stringify'
import { callTimeoutSeconds, publicUrl } from '@/lib/core/config'
import { isUniqueViolation, type Rows } from '@/lib/core/db'
import { derive, encrypt } from '@/lib/core/secrets'
import type { Context } from '@/lib/gate/context'
import { presentable } from '@/lib/gate/refusal'
import type { Tool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { translate } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { approvalMessages as m } from '@/lib/shared/messages/approvals'
import { announce } from './rooms'
import { approvalSettings } from './settings'

const MAX_PENDING = 50
const POLL_MS = 250
/** Of the call's time. The rest is for the tool, and keeps the answer ahead of the client's own timeout. */
const SHARE_HELD = 0.75

const linkTo = (id: string): string => `${publicUrl()}/approvals?id=${id}`

async function createRequest(ctx: Context, tool: Tool, input: unknown, openFor: string): Promise<Rows.Approval> {
  const { caller, db } = ctx
  const pending = await db.approval.count({
    where: { ownerId: caller.ownerId, status: 'pending', expiresAt: { gt: new Date() } },
  })
  if (pending >= MAX_PENDING) fail('rate_limited', m.tooMany, { limit: MAX_PENDING })
  const { roomId, validMinutes } = await approvalSettings(ctx)
  const request = await db.approval.create({
    data: {
      id: newId('apr'),
      companyId: ctx.company.id,
      openFor,
      ownerId: caller.ownerId,
      memberId: caller.member?.id,
      caller: caller.name,
      keyName: caller.key?.name,
      tool: tool.name,
      arguments: encrypt(JSON.stringify(input)),
      status: 'pending',
      expiresAt: new Date(Date.now() + validMinutes * 60_000),
    },
  })
  // The arguments stay in the console: a room has more readers than the company has approvers.
  const values = { caller: caller.name, tool: tool.name, url: linkTo(request.id) }
  if (roomId) await announce(ctx, roomId, translate(ctx.company.locale, m.announcement, values)).catch(presentable)
  return request
}

/** The open request for exactly this caller, tool and arguments. Racing repeats all get the same one. */
async function openRequest(ctx: Context, tool: Tool, input: unknown): Promise<Rows.Approval> {
  const { ownerId, key } = ctx.caller
  const openFor = derive(
    'approval',
    canonical([ctx.company.id, ownerId, key?.id, tool.name, tool.relayedListing, input]),
  ).toString('hex')
  for (;;) {
    const open = await ctx.db.approval.findUnique({ where: { openFor } })
    if (open && open.expiresAt > new Date()) return open
    if (open) await ctx.db.approval.updateMany({ where: { id: open.id }, data: { openFor: null } })
    try {
      return await createRequest(ctx, tool, input, openFor)
    } catch (error) {
      if (!isUniqueViolation(error)) throw error
    }
  }
}

/** Holds the call until it is approved, and uses the approval up. Every other ending throws. */
export async function awaitApproval(ctx: Context, tool: Tool, input: unknown): Promise<void> {
  const { db, options } = ctx
  const holdUntil =
    Date.now() + ((options.deadline ?? Date.now() + callTimeoutSeconds() * 1000) - Date.now()) * SHARE_HELD
  const { id } = await openRequest(ctx, tool, input)
  options.progress?.(ctx.t(m.waitingProgress, { url: linkTo(id) }))
  for (; ; await sleep(POLL_MS)) {
    const select = { status: true, expiresAt: true, decidedBy: true, comment: true }
    const { status, expiresAt, decidedBy, comment } = await db.approval.findUniqueOrThrow({ where: { id }, select })
    if (status === 'used') fail('conflict', m.spent)
    if (status === 'denied') {
      await db.approval.updateMany({ where: { id }, data: { openFor: null } })
      fail('forbidden', m.denied, { name: decidedBy ?? '', comment: comment ?? '' })
    }
    const minutes = Math.ceil((expiresAt.getTime() - Date.now()) / 60_000)
    if (minutes <= 0) fail('approval_required', m.expired)
    // A caller who has gone would never see the result, and would repeat the call.
    const gone = options.signal?.aborted || options.isAbandoned?.()
    if (status === 'approved' && !gone) {
      const { count } = await db.approval.updateMany({ where: { id, status }, data: { status: 'used', openFor: null } })
      return count === 1 ? undefined : fail('conflict', m.spent)
    }
    if (gone || Date.now() + POLL_MS > holdUntil) fail('approval_required', m.waiting, { minutes, url: linkTo(id) })
  }
}
