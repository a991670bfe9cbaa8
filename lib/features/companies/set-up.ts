import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import type { Db } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { derive, sameSecret } from '@/lib/core/secrets'
import { definePublicOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { companyMessages as m } from '@/lib/shared/messages/companies'
import { initializeCompany } from './initialize-company'
import { newCompanySchema } from './schema'

/** Every replica derives the same token. It is good only while the installation has no member. */
const setupToken = (): string => derive('setup').toString('hex').slice(0, 32)
const tokenSchema = z.string().max(200)

const needsSetup = async (db: Db): Promise<boolean> => (await db.member.findFirst({ select: { id: true } })) === null

export const setupLink = async (): Promise<string | undefined> =>
  (await needsSetup(unscopedDb())) ? `${publicUrl()}/setup?token=${setupToken()}` : undefined

export const getSetupState = definePublicOperation({
  name: 'setup.get',
  permission: 'public',
  effect: 'read',
  input: z.object({ token: tokenSchema.default('') }),
  async run(_, { token }) {
    const needed = await needsSetup(unscopedDb())
    return { needed, tokenValid: needed && sameSecret(token, setupToken()) }
  },
})

export const completeSetup = definePublicOperation({
  name: 'setup.complete',
  permission: 'public',
  effect: 'write',
  input: newCompanySchema.omit({ plan: true }).extend({ token: tokenSchema }),
  async run({ gate, address }, { token, ...company }) {
    if (!sameSecret(token, setupToken())) fail('forbidden', m.setupLinkInvalid)
    const check = async (db: Db): Promise<void> => void ((await needsSetup(db)) || fail('conflict', m.alreadySetUp))
    const made = await initializeCompany(gate, company, { check, actor: company.username, address })
    return { ...made, publicUrl: publicUrl() }
  },
})
