import { z } from 'zod'
import { checkPassword, hashPassword } from '@/lib/core/passwords'
import { rateCounter } from '@/lib/core/rate-limit'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { memberMessages as m } from '@/lib/shared/messages/members'
import { passwordSchema } from '@/lib/shared/schema'
import { replacePassword } from './credentials'

const MAX_GUESSES = 10
const guesses = rateCounter('change-password', 15 * 60)

/** Ends every sign-in, this one too, and every grant. */
export const changePassword = defineOperation({
  name: 'me.changePassword',
  permission: 'member',
  effect: 'write',
  input: z.object({ currentPassword: z.string().max(200), password: passwordSchema }),
  async run(ctx, { currentPassword, password }) {
    const { id, passwordHash } = (await ctx.db.member.findFirst({ where: { id: ctx.caller.ownerId } })) ?? notFound()
    if (!(await guesses.hit(id, MAX_GUESSES)).allowed) fail('rate_limited', m.tooManyGuesses)
    if (!(await checkPassword(passwordHash, currentPassword))) fail('invalid_input', m.wrongPassword)
    await guesses.forgive(id)
    const newHash = await hashPassword(password)
    await ctx.change({ action: 'me.changePassword' }, async (db) => {
      // An admin may have reset it while it was being checked.
      const unchanged = await db.member.updateMany({ where: { id, passwordHash }, data: { passwordHash: newHash } })
      if (!unchanged.count) fail('invalid_input', m.wrongPassword)
      await replacePassword(db, ctx.company.id, id, newHash)
    })
    return { id }
  },
})
