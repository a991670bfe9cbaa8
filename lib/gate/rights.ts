import { fetchAllow, outboundAllow } from '@/lib/core/config'
import { companyDb, type Db, type Rows } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { raiseRevision, revisionCache } from '@/lib/core/revisions'
import type { Locale } from '@/lib/shared/i18n'
import { type Capability, type Permission, permissions, type SwitchState } from '@/lib/shared/permissions'

export const RIGHTS = 'rights'

export interface Company extends Omit<Rows.Company, 'locale' | 'outboundAllow' | 'fetchAllow' | 'fileRoots'> {
  readonly locale: Locale
  readonly plan: Rows.Plan
  readonly outboundAllow: readonly string[]
  readonly fetchAllow: readonly string[]
  readonly fileRoots: readonly string[]
}

/** Null means every category. */
export type CategoryIds = readonly string[] | null

export interface Role {
  readonly id: string
  readonly permissions: ReadonlySet<Permission>
  readonly readCategoryIds: CategoryIds
  readonly writeCategoryIds: CategoryIds
}

export interface Member extends Pick<Rows.Member, 'id' | 'name' | 'username' | 'suspended' | 'operator'> {
  readonly role: Role
}

/** What a key allows. Callers without a key get one made for them. */
export interface Policy {
  readonly capabilities: ReadonlySet<Capability>
  readonly switches: ReadonlyMap<string, SwitchState>
  readonly categoryIds: CategoryIds
  /** The one customer whose rooms, orders and manifests the caller may see. */
  readonly customerCode: string | null
  readonly dottedNames: boolean
  readonly compactList: boolean
}

export interface Key extends Policy, Omit<Rows.ApiKey, keyof Policy> {}

/** Everything that deciding needs, for one company at one revision. */
export interface Rights {
  readonly company: Company
  readonly keys: ReadonlyMap<string, Key>
  readonly members: ReadonlyMap<string, Member>
  readonly offlineSkills: ReadonlySet<string>
}

const listOf = <T = string>(json: unknown): T[] => (json ?? []) as T[]

export const toRole = (row: Rows.Role): Role => ({
  id: row.id,
  permissions: new Set(row.builtIn === 'admin' ? permissions : listOf<Permission>(row.permissions)),
  readCategoryIds: row.readCategoryIds as CategoryIds,
  writeCategoryIds: row.writeCategoryIds as CategoryIds,
})

const toKey = (row: Rows.ApiKey): Key => ({
  ...row,
  capabilities: new Set(listOf<Capability>(row.capabilities)),
  switches: new Map(Object.entries(row.switches as Record<string, SwitchState>)),
  categoryIds: row.categoryIds as CategoryIds,
})

const toCompany = (row: Rows.Company & { plan: Rows.Plan }): Company => ({
  ...row,
  locale: row.locale as Locale,
  outboundAllow: [...(row.first ? outboundAllow() : []), ...listOf(row.outboundAllow)],
  fetchAllow: [...(row.first ? fetchAllow() : []), ...listOf(row.fetchAllow)],
  fileRoots: listOf(row.fileRoots),
})

async function loadRights(companyId: string): Promise<Rights> {
  const db = companyDb(companyId)
  const memberFields = { id: true, name: true, username: true, suspended: true, operator: true }
  const [company, keys, roles, offline] = await Promise.all([
    db.company.findFirstOrThrow({ include: { plan: true } }),
    db.apiKey.findMany(),
    db.role.findMany({ include: { members: { select: memberFields } } }),
    unscopedDb().offlineSkill.findMany(),
  ])
  const members = roles.flatMap((row) => {
    const role = toRole(row)
    return row.members.map((member): Member => ({ ...member, role }))
  })
  return {
    company: toCompany(company),
    keys: new Map(keys.map((key) => [key.id, toKey(key)])),
    members: new Map(members.map((member) => [member.id, member])),
    offlineSkills: new Set(offline.map(({ tool }) => tool)),
  }
}

export const rightsAt = revisionCache(RIGHTS, RIGHTS, loadRights)

/** Belongs in every transaction that changes a company, key, role or member. `ctx.changeRights` calls it. */
export const raiseRights = (db: Db, companyId: string): Promise<number> => raiseRevision(db, companyId, RIGHTS)

/** For a change to a plan or a skill, in an unscoped transaction. */
export async function raiseAllRights(db: Db): Promise<void> {
  await db.revision.updateMany({ where: { topic: RIGHTS }, data: { value: { increment: 1 } } })
}
