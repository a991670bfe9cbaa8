import { z } from 'zod'
import type { Db, Rows } from '@/lib/core/db'
import { createCompany } from '@/lib/features/companies'
import { newCompanySchema } from '@/lib/features/companies/schema'
import { invite } from '@/lib/features/members'
import { defineOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { operatorMessages as m } from '@/lib/shared/messages/operator'
import { idSchema } from '@/lib/shared/schema'
import { changeCompany, findCompany, operatorName } from './change'

/** Only until somebody has joined: after that the operator has no way into a company through the console. */
async function linkForAdmin(db: Db, company: Rows.Company): Promise<string> {
  const companyId = company.id
  const joined = await db.member.count({ where: { companyId, passwordHash: { not: null } } })
  const admin = await db.member.findFirst({ where: { companyId, role: { builtIn: 'admin' } }, orderBy: { id: 'asc' } })
  if (joined > 0 || !admin) fail('conflict', m.adminHasJoined)
  const [link = ''] = await invite(db, company, [admin.id], undefined)
  return link
}

export const addCompany = defineOperation({
  name: 'operator.createCompany',
  permission: 'operator',
  effect: 'write',
  input: newCompanySchema.omit({ password: true, sample: true }),
  async run(ctx, input) {
    const company = await findCompany(
      (await createCompany(ctx.gate, input, { actor: operatorName(ctx, input) })).companyId,
    )
    const change = { action: 'operator.createCompany', detail: { plan: company.planId, admin: input.username } }
    return { id: company.id, link: await changeCompany(ctx, company, change, (db) => linkForAdmin(db, company)) }
  },
})

export const inviteAdmin = defineOperation({
  name: 'operator.inviteAdmin',
  permission: 'operator',
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const company = await findCompany(id)
    return {
      id,
      link: await changeCompany(ctx, company, { action: 'operator.inviteAdmin' }, (db) => linkForAdmin(db, company)),
    }
  },
})
