import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { authorityOf, checkAnAdminRemains, checkNotSelf, type MemberRow, manageableMember } from './authority'
import { replacePassword } from './credentials'

/** Call records and the audit log keep the member's name. */
export const deleteMember = defineOperation({
  name: 'members.delete',
  permission: ['members'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    checkNotSelf(ctx.caller, id)
    const authority = await authorityOf(ctx)
    await ctx.changeRights<MemberRow>(
      ({ name, username }) => ({ action: 'members.delete', target: name, detail: { username } }),
      async (db) => {
        const member = await manageableMember(db, authority, id)
        await replacePassword(db, ctx.company.id, id, null)
        await db.apiKey.updateMany({ where: { memberId: id, revokedAt: null }, data: { revokedAt: new Date() } })
        await db.member.delete({ where: { id } })
        await checkAnAdminRemains(db, member)
        return member
      },
    )
    return { id }
  },
})
