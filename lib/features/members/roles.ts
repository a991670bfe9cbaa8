import { z } from 'zod'
import { type Db, DbNull, type Rows } from '@/lib/core/db'
import { defineOperation } from '@/lib/gate/operation'
import { toRole } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { memberMessages as m } from '@/lib/shared/messages/members'
import { idSchema, usernameKey } from '@/lib/shared/schema'
import { authorityOf, grantableRole } from './authority'
import { roleSettingsSchema } from './schema'

type Settings = Partial<z.output<typeof roleSettingsSchema>>

const stored = ({ name, permissions, readCategoryIds, writeCategoryIds }: Settings) => ({
  name,
  permissions: permissions && [...new Set(permissions)],
  readCategoryIds: readCategoryIds === null ? DbNull : readCategoryIds,
  writeCategoryIds: writeCategoryIds === null ? DbNull : writeCategoryIds,
})

/** Imports name a role whatever its case, so two names must differ by more than that. */
async function checkNameIsFree(db: Db, id: string, name: string): Promise<void> {
  const others = await db.role.findMany({ where: { id: { not: id } }, select: { name: true } })
  if (others.some((other) => usernameKey(other.name) === usernameKey(name))) fail('conflict', m.roleNameTaken, { name })
}

export const listRoles = defineOperation({
  name: 'roles.list',
  permission: ['members', 'mcp.manage'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const [rows, counts, authority] = await Promise.all([
      ctx.db.role.findMany({ orderBy: { id: 'asc' } }),
      ctx.db.member.groupBy({ by: ['roleId'], _count: true }),
      authorityOf(ctx),
    ])
    const items = rows.map((row) => {
      const role = toRole(row)
      const members = counts.find(({ roleId }) => roleId === row.id)?._count ?? 0
      const { name, builtIn } = row
      return { ...role, permissions: [...role.permissions], name, builtIn, members, grantable: authority.covers(role) }
    })
    return { items }
  },
})

export const createRole = defineOperation({
  name: 'roles.create',
  permission: ['members'],
  effect: 'write',
  input: roleSettingsSchema,
  async run(ctx, settings) {
    const authority = await authorityOf(ctx)
    const id = newId('role')
    const { name } = settings
    await ctx.changeRights({ action: 'roles.create', target: name, detail: settings }, async (db) => {
      await checkNameIsFree(db, id, name)
      const { permissions = [], ...limits } = stored(settings)
      await db.role.create({ data: { ...limits, id, companyId: ctx.company.id, name, permissions } })
      await grantableRole(db, authority, id)
    })
    return { id }
  },
})

export const updateRole = defineOperation({
  name: 'roles.update',
  permission: ['members'],
  effect: 'write',
  input: roleSettingsSchema.partial().extend({ id: idSchema }),
  async run(ctx, { id, ...settings }) {
    const authority = await authorityOf(ctx)
    await ctx.changeRights<Rows.Role>(
      ({ name }) => ({ action: 'roles.update', target: name, detail: settings }),
      async (db) => {
        const before = await grantableRole(db, authority, id)
        if (before.builtIn === 'admin') fail('conflict', m.adminRoleFixed)
        if (settings.name) await checkNameIsFree(db, id, settings.name)
        await db.role.update({ where: { id }, data: stored(settings) })
        await grantableRole(db, authority, id)
        return before
      },
    )
    return { id }
  },
})

export const deleteRole = defineOperation({
  name: 'roles.delete',
  permission: ['members'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const authority = await authorityOf(ctx)
    await ctx.changeRights<Rows.Role>(
      ({ name }) => ({ action: 'roles.delete', target: name }),
      async (db) => {
        if ((await grantableRole(db, authority, id)).builtIn) fail('conflict', m.builtInRoleStays)
        const count = await db.member.count({ where: { roleId: id } })
        if (count > 0) fail('conflict', m.roleInUse, { count })
        return db.role.delete({ where: { id } })
      },
    )
    return { id }
  },
})
