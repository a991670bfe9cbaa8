import { companyTransaction, type Db, type Rows } from '@/lib/core/db'
import { raiseRevision } from '@/lib/core/revisions'
import { writeAudit } from '@/lib/gate/audit'
import { GRANTS } from './live-grants'

/** Ends grants, with their codes and tokens, for good and from the next request on. Returns how many there were. */
export async function endGrants(
  db: Db,
  companyId: string,
  where: { id: string } | { memberId: string } | { clientId: string },
): Promise<number> {
  await raiseRevision(db, companyId, GRANTS)
  return (await db.oAuthGrant.deleteMany({ where: { companyId, ...where } })).count
}

/** A grant that the protocol ends, not a person. The audit log keeps the cause. */
export function endGrantBecause(
  cause: 'codeReplayed' | 'refreshReused' | 'clientRevoked',
  { id, companyId, memberId, clientName }: Rows.OAuthGrant,
  address: string | undefined,
): Promise<void> {
  return companyTransaction(companyId, async (db) => {
    if ((await endGrants(db, companyId, { id })) === 0) return
    const member = (await db.member.findFirst({ where: { id: memberId } })) ?? undefined
    const actor = { company: { id: companyId }, member, name: `${member?.name} · ${clientName}`, address }
    await writeAudit(db, actor, { action: `oauth.${cause}`, target: clientName })
  })
}
