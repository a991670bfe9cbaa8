import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import { type Db, sql } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { derive, randomHex, sameSecret } from '@/lib/core/secrets'
import { definePublicOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { companyMessages as m } from '@/lib/shared/messages/companies'
import { initializeCompany } from './initialize-company'
import { newCompanySchema } from './schema'

const tokenSchema = z.string().max(200)

/** The same on every replica, but not for a new database: a link in an old log must not set that one up. */
async function setupToken(): Promise<string> {
  const read = () => sql.all<{ value: string }>(`SELECT "value" FROM "Installation" WHERE "name" = 'setup'`)
  if ((await read()).length === 0)
    await sql.insert({
      table: 'Installation',
      rows: [{ name: 'setup', value: randomHex(16) }],
      onConflict: 'DO NOTHING',
    })
  const [salt] = await read()
  return derive('setup', salt?.value).toString('hex').slice(0, 32)
}

const needsSetup = async (db: Db): Promise<boolean> => (await db.member.findFirst({ select: { id: true } })) === null

export const setupLink = async (): Promise<string | undefined> =>
  (await needsSetup(unscopedDb())) ? `${publicUrl()}/setup?token=${await setupToken()}` : undefined

export const getSetupState = definePublicOperation({
  name: 'setup.get',
  permission: 'public',
  effect: 'read',
  input: z.object({ token: tokenSchema.default('') }),
  async run(_, { token }) {
    const needed = await needsSetup(unscopedDb())
    return { needed, tokenValid: needed && sameSecret(token, await setupToken()) }
  },
})

export const completeSetup = definePublicOperation({
  name: 'setup.complete',
  permission: 'public',
  effect: 'write',
  input: newCompanySchema.omit({ plan: true }).extend({ token: tokenSchema }),
  async run({ gate, address }, { token, ...company }) {
    if (!sameSecret(token, await setupToken())) fail('forbidden', m.setupLinkInvalid)
    const check = async (db: Db): Promise<void> => void ((await needsSetup(db)) || fail('conflict', m.alreadySetUp))
    const made = await initializeCompany(gate, company, { check, actor: company.username, address })
    return { ...made, publicUrl: publicUrl() }
  },
})
