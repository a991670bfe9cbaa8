import { z } from 'zod'
import { companyTransaction } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { checkPassword } from '@/lib/core/passwords'
import { rateCounter } from '@/lib/core/rate-limit'
import { hashToken } from '@/lib/core/secrets'
import { writeAudit } from '@/lib/gate/audit'
import { newId } from '@/lib/shared/ids'
import { companyCodeSchema, usernameKey } from '@/lib/shared/schema'
import { SESSION_SECONDS, type SessionClaims } from './session-cookie'

const credentialsSchema = z.object({
  company: companyCodeSchema,
  username: z.string().regex(/^[^\0]{1,100}$/u),
  password: z.string().max(200),
})

const failures = rateCounter('sign-in', 15 * 60)

/** The tight limit is for one address, so that a stranger's guesses do not lock the member out as well. */
const limitsFor = (account: string, address: string): [key: string, limit: number][] => [
  [`${account} ${address}`, 10],
  [address, 200],
  [account, 100],
]

export async function signIn(
  given: unknown,
  address: string | undefined,
): Promise<SessionClaims | 'refused' | 'throttled'> {
  const { data } = credentialsSchema.safeParse(given)
  if (!data) return 'refused'
  const codeKey = data.company.toLowerCase()
  const userKey = usernameKey(data.username).toWellFormed()
  const company = await unscopedDb().company.findUnique({ where: { codeKey } })
  const member =
    company && (await unscopedDb().member.findFirst({ where: { companyId: company.id, usernameKey: userKey } }))

  // Guesses count against one password, so that whoever forgot theirs is not kept waiting after a reset.
  const account = hashToken(`${codeKey}/${userKey} ${member?.passwordHash}`)
  const limits = limitsFor(account, address ?? 'unknown')
  // Counted before the check and taken back on success, so that parallel guesses cannot outrun the limit.
  for (const [key, limit] of limits) if (!(await failures.hit(key, limit)).allowed) return 'throttled'

  const passwordFits = await checkPassword(member?.passwordHash, data.password)
  if (!company || !member) return 'refused'

  const claims = { signInId: newId('sin'), companyId: company.id }
  const accepted = await companyTransaction(company.id, async (db) => {
    const now = new Date()
    // The password may have changed while it was being checked.
    const where = { id: member.id, passwordHash: member.passwordHash, suspended: false }
    const accept =
      passwordFits &&
      !company.suspended &&
      (await db.member.updateMany({ where, data: { lastSignInAt: now } })).count > 0
    await writeAudit(
      db,
      { company, member, name: member.name, address },
      { action: accept ? 'signIn' : 'signIn.failed' },
    )
    if (!accept) return false
    await db.signIn.deleteMany({ where: { memberId: member.id, expiresAt: { lt: now } } })
    const expiresAt = new Date(now.getTime() + SESSION_SECONDS * 1000)
    await db.signIn.create({ data: { id: claims.signInId, companyId: company.id, memberId: member.id, expiresAt } })
    return true
  })
  if (!accepted) return 'refused'
  await Promise.all(limits.map(([key]) => failures.forgive(key)))
  return claims
}
