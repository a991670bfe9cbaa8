import { z } from 'zod'
import type { Change } from '@/lib/gate/audit'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema, nameSchema, usernameSchema } from '@/lib/shared/schema'
import { authorityOf, checkAnAdminRemains, checkNotSelf, grantableRole, manageableMember } from './authority'
import { freeUsername } from './create-member'

/** Suspending pauses the member's sign-ins, grants and personal keys, and lifting it brings them back. */
export const updateMember = defineOperation({
  name: 'members.update',
  permission: ['members'],
  effect: 'write',
  input: z
    .object({ name: nameSchema, username: usernameSchema, roleId: idSchema, suspended: z.boolean() })
    .partial()
    .extend({ id: idSchema }),
  async run(ctx, { id, name, username, roleId, suspended }) {
    if (suspended) checkNotSelf(ctx.caller, id)
    const authority = await authorityOf(ctx)
    await ctx.changeRights<Change>(
      (change) => change,
      async (db) => {
        const before = await manageableMember(db, authority, id)
        const role = roleId ? await grantableRole(db, authority, roleId) : undefined
        const login = username ? await freeUsername(db, username, id) : {}
        await db.member.update({ where: { id }, data: { ...login, name, roleId, suspended } })
        await checkAnAdminRemains(db, before)
        return {
          action:
            (suspended ?? before.suspended) === before.suspended
              ? 'members.update'
              : `members.${suspended ? 'suspend' : 'restore'}`,
          target: before.name,
          detail: { name, username, role: role?.name, suspended },
        }
      },
    )
    return { id }
  },
})
