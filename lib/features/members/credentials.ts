import { DAY_MS } from '@/lib/core/clock'
import { publicUrl } from '@/lib/core/config'
import type { Db } from '@/lib/core/db'
import { hashToken, randomHex } from '@/lib/core/secrets'
import { endGrants } from '@/lib/features/oauth'
import { INVITATION_DAYS } from './schema'

interface CompanyName {
  readonly id: string
  readonly code: string
}

/** Sets or clears a password, and ends whatever the old one opened. Sign-ins go before grants, which they can make. */
export async function replacePassword(
  db: Db,
  companyId: string,
  memberId: string,
  passwordHash: string | null,
): Promise<void> {
  await db.member.update({ where: { id: memberId }, data: { passwordHash } })
  await db.invitation.deleteMany({ where: { memberId } })
  await db.signIn.deleteMany({ where: { memberId } })
  await endGrants(db, companyId, { memberId })
}

/** A link for each member, in order, which takes the place of any earlier one. */
export async function invite(
  db: Db,
  company: CompanyName,
  memberIds: readonly string[],
  issuerId: string | undefined,
): Promise<string[]> {
  const expiresAt = new Date(Date.now() + INVITATION_DAYS * DAY_MS)
  const made = memberIds.map((memberId) => ({ memberId, token: randomHex(24) }))
  await db.invitation.deleteMany({ where: { companyId: company.id, memberId: { in: [...memberIds] } } })
  await db.invitation.createMany({
    data: made.map(({ memberId, token }) => ({
      companyId: company.id,
      memberId,
      tokenHash: hashToken(token),
      issuerId,
      expiresAt,
    })),
  })
  // In the fragment, the token reaches no proxy's log.
  return made.map(({ token }) => `${publicUrl()}/invite?company=${company.code}#${token}`)
}
