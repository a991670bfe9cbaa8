import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { authorityOf, checkAnAdminRemains, checkNotSelf, manageableMember } from './authority'
import { invite, replacePassword } from './credentials'

/** The old password stops at once, and the member chooses the new one: an admin never knows it. */
export const resetPassword = defineOperation({
  name: 'members.resetPassword',
  permission: ['members'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    checkNotSelf(ctx.caller, id)
    const authority = await authorityOf(ctx)
    const { link } = await ctx.changeRights<{ target: string; link: string }>(
      ({ target }) => ({ action: 'members.resetPassword', target }),
      async (db) => {
        const member = await manageableMember(db, authority, id)
        await replacePassword(db, ctx.company.id, id, null)
        await checkAnAdminRemains(db, member)
        const [link = ''] = await invite(db, ctx.company, [id], ctx.caller.member?.id)
        return { target: member.name, link }
      },
    )
    return { id, link }
  },
})
