// For the machine's owner alone. They are not operations, so the console cannot reach them.
import { z } from 'zod'
import { hashPassword } from '@/lib/core/passwords'
import type { Context } from '@/lib/gate/context'
import { parseInput } from '@/lib/gate/input'
import { fail } from '@/lib/shared/errors'
import { memberMessages as m } from '@/lib/shared/messages/members'
import { passwordSchema, usernameKey } from '@/lib/shared/schema'
import { replacePassword } from './credentials'

async function memberNamed(ctx: Context, username: string): Promise<{ id: string; name: string; suspended: boolean }> {
  const member = await ctx.db.member.findFirst({ where: { usernameKey: usernameKey(username) } })
  return member ?? fail('not_found', m.noSuchMember, { username, company: ctx.company.code })
}

/** The way back in when every admin is locked out. */
export async function setPassword(
  ctx: Context,
  username: string,
  askPassword: () => Promise<string>,
): Promise<{ suspended: boolean }> {
  const { id, name, suspended } = await memberNamed(ctx, username)
  const { password } = parseInput(z.object({ password: passwordSchema }), { password: await askPassword() }, ctx.locale)
  const passwordHash = await hashPassword(password)
  await ctx.change({ action: 'members.resetPassword', target: name }, (db) =>
    replacePassword(db, ctx.company.id, id, passwordHash),
  )
  return { suspended }
}

export async function setOperator(ctx: Context, username: string, operator: boolean): Promise<void> {
  const { id, name } = await memberNamed(ctx, username)
  await ctx.changeRights({ action: 'members.setOperator', target: name, detail: { operator } }, (db) =>
    db.member.update({ where: { id }, data: { operator } }),
  )
}
