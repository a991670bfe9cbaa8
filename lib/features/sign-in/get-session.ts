import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import { defineOperation, notFound } from '@/lib/gate/operation'

export const getSession = defineOperation({
  name: 'session.get',
  permission: 'member',
  effect: 'read',
  input: z.object({}),
  async run({ caller, company: { id, code, name, locale, timeZone } }) {
    const member = caller.member ?? notFound()
    const { username, operator } = member
    return {
      member: { id: member.id, name: member.name, username, operator, permissions: [...member.role.permissions] },
      company: { id, code, name, locale, timeZone },
      publicUrl: publicUrl(),
    }
  },
})
