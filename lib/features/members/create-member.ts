import { z } from 'zod'
import type { Db } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { memberMessages as m } from '@/lib/shared/messages/members'
import { idSchema, nameSchema, usernameKey, usernameSchema } from '@/lib/shared/schema'
import { authorityOf, grantableRole } from './authority'
import { invite } from './credentials'

/** Changes of rights run one at a time, so the name is still free when it is written. */
export async function freeUsername(
  db: Db,
  username: string,
  id: string,
): Promise<{ username: string; usernameKey: string }> {
  const key = usernameKey(username)
  if (await db.member.count({ where: { usernameKey: key, id: { not: id } } })) {
    fail('conflict', m.usernameTaken, { username })
  }
  return { username, usernameKey: key }
}

export const createMember = defineOperation({
  name: 'members.create',
  permission: ['members'],
  effect: 'write',
  input: z.object({ username: usernameSchema, name: nameSchema.optional(), roleId: idSchema }),
  async run(ctx, { username, name = username, roleId }) {
    const authority = await authorityOf(ctx)
    const id = newId('mem')
    const { link } = await ctx.changeRights<{ role: string; link: string }>(
      ({ role }) => ({ action: 'members.create', target: name, detail: { username, role } }),
      async (db) => {
        const role = await grantableRole(db, authority, roleId)
        const login = await freeUsername(db, username, id)
        await db.member.create({ data: { ...login, id, companyId: ctx.company.id, name, roleId } })
        const [link = ''] = await invite(db, ctx.company, [id], ctx.caller.member?.id)
        return { role: role.name, link }
      },
    )
    return { id, link }
  },
})
