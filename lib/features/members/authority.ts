// Nobody can grant what they lack, or change somebody who holds it.
import type { Db, Rows } from '@/lib/core/db'
import { type Caller, narrow } from '@/lib/gate/caller'
import type { Gate } from '@/lib/gate/gate'
import { notFound } from '@/lib/gate/operation'
import { type CategoryIds, type Role, toRole } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { memberMessages as m } from '@/lib/shared/messages/members'

export type MemberRow = Rows.Member & { role: Rows.Role }

export interface Authority {
  covers(role: Role): boolean
  mayManage(member: { operator: boolean; role: Role }): boolean
}

const includes = (own: CategoryIds, other: CategoryIds): boolean =>
  own === null || (other !== null && narrow(other, own)?.length === other.length)

function roleCovers(own: Role, other: Role): boolean {
  return (
    [...other.permissions].every((permission) => own.permissions.has(permission)) &&
    includes(own.readCategoryIds, other.readCategoryIds) &&
    (!other.permissions.has('knowledge') || includes(own.writeCategoryIds, other.writeCategoryIds))
  )
}

export async function authorityOf({ gate, caller }: { gate: Gate; caller: Caller }): Promise<Authority> {
  const { member, ref } = caller
  if (!member) return { covers: () => ref.source === 'cli', mayManage: () => ref.source === 'cli' }
  // Other servers' tools are granted to roles too. Whoever manages MCP could grant them to their own.
  const tools = member.role.permissions.has('mcp.manage') ? [] : (await gate.catalogue(caller)).listed
  const beyondReach = new Set(tools.flatMap(({ roleIds = [] }) => (roleIds.includes(member.role.id) ? [] : roleIds)))
  const covers = (role: Role): boolean => roleCovers(member.role, role) && !beyondReach.has(role.id)
  return { covers, mayManage: ({ operator, role }) => covers(role) && (member.operator || !operator) }
}

export const mayManageRow = (authority: Authority, { operator, role }: MemberRow): boolean =>
  authority.mayManage({ operator, role: toRole(role) })

/** These two read in the transaction, so that a promotion at the same moment is seen. */
export async function grantableRole(db: Db, authority: Authority, id: string): Promise<Rows.Role> {
  const role = (await db.role.findFirst({ where: { id } })) ?? notFound()
  return authority.covers(toRole(role)) ? role : fail('forbidden', m.roleAboveOwn, { role: role.name })
}

export async function manageableMember(db: Db, authority: Authority, id: string): Promise<MemberRow> {
  const member = (await db.member.findFirst({ where: { id }, include: { role: true } })) ?? notFound()
  return mayManageRow(authority, member) ? member : fail('forbidden', m.memberAboveOwn, { name: member.name })
}

/** Call it after the change, in its transaction. An admin who cannot sign in does not count. */
export async function checkAnAdminRemains(db: Db, before: MemberRow): Promise<void> {
  if (before.role.builtIn !== 'admin' || before.suspended || !before.passwordHash) return
  const where = { role: { builtIn: 'admin' }, suspended: false, passwordHash: { not: null } }
  if ((await db.member.count({ where })) === 0) fail('conflict', m.lastAdmin)
}

export function checkNotSelf({ member }: Caller, id: string): void {
  if (member?.id === id) fail('conflict', m.notOneself)
}
