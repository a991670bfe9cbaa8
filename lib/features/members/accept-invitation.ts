import { z } from 'zod'
import { companyTransaction } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { hashPassword } from '@/lib/core/passwords'
import { hashToken } from '@/lib/core/secrets'
import { writeAudit } from '@/lib/gate/audit'
import { holds } from '@/lib/gate/caller'
import type { Gate } from '@/lib/gate/gate'
import { lookUp } from '@/lib/gate/identify'
import { definePublicOperation } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { memberMessages as m } from '@/lib/shared/messages/members'
import { passwordSchema } from '@/lib/shared/schema'
import { authorityOf } from './authority'
import { replacePassword } from './credentials'

const tokenSchema = z.string().max(200)
const refuseLink = (): never => fail('not_found', m.invitationInvalid)

async function invitedMember(gate: Gate, token: string) {
  const where = { tokenHash: hashToken(token), expiresAt: { gt: new Date() } }
  const { companyId, memberId, issuerId } = (await unscopedDb().invitation.findFirst({ where })) ?? refuseLink()
  const issuer = await lookUp(
    issuerId ? { companyId, source: 'console', memberId: issuerId } : { companyId, source: 'cli' },
  )
  const member = issuer.rights.members.get(memberId)
  if (!member) return refuseLink()
  if (member.suspended || issuer.company.suspended) fail('forbidden', m.invitationPaused)
  // Whoever made the link may have kept it, so it is good only while they could make it again.
  const authority = await authorityOf({ gate, caller: issuer })
  if (issuer.member?.suspended || !holds(issuer, 'members') || !authority.mayManage(member)) refuseLink()
  return { company: issuer.company, member }
}

export const getInvitation = definePublicOperation({
  name: 'invitation.get',
  permission: 'public',
  effect: 'read',
  input: z.object({ token: tokenSchema }),
  async run({ gate }, { token }) {
    const { company, member } = await invitedMember(gate, token)
    return { company: company.code, companyName: company.name, username: member.username, name: member.name }
  },
})

export const acceptInvitation = definePublicOperation({
  name: 'invitation.accept',
  permission: 'public',
  effect: 'write',
  input: z.object({ token: tokenSchema, password: passwordSchema }),
  async run({ gate, address }, { token, password }) {
    const { company, member } = await invitedMember(gate, token)
    const passwordHash = await hashPassword(password)
    await companyTransaction(company.id, async (db) => {
      // The member's row first, as everywhere, and only while there is no password to overwrite.
      const unset = await db.member.updateMany({ where: { id: member.id, passwordHash: null }, data: { passwordHash } })
      if (!unset.count || !(await db.invitation.count({ where: { tokenHash: hashToken(token) } }))) refuseLink()
      await replacePassword(db, company.id, member.id, passwordHash)
      await writeAudit(db, { company, member, name: member.name, address }, { action: 'members.acceptInvitation' })
    })
    return { company: company.code, username: member.username }
  },
})
