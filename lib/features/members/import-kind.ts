import type { Rows } from '@/lib/core/db'
import { type CellParser, cell, excerpt, isTotalRow } from '@/lib/core/tables'
import { writeAudit } from '@/lib/gate/audit'
import {
  defineImportKind,
  type ImportContext,
  type ImportTable,
  type RowHooks,
  type RowTexts,
  type Stored,
} from '@/lib/gate/import-kind'
import { raiseRights, toRole } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import { builtInRoleNames } from '@/lib/shared/messages/companies'
import { memberMessages as m } from '@/lib/shared/messages/members'
import { usernameKey } from '@/lib/shared/schema'
import { authorityOf, checkNotSelf, type MemberRow } from './authority'

interface Row {
  username: string
  name: string | null
  role: string | null
  status: 'active' | 'suspended' | null
}

const staffNumberHeaders = [
  '工号',
  '员工工号',
  '员工编号',
  '员工号',
  'staff number',
  'staff no',
  'staff id',
  'employee number',
  'employee no',
  'employee id',
]
const emailHeaders = ['企业邮箱', '工作邮箱', '邮箱', '电子邮箱', 'work email', 'email', 'email address']
const mobileHeaders = ['手机', '手机号', '手机号码', 'mobile']

/** A staff number that a spreadsheet has rounded is refused, as codes are, but the spelling stays the member's own. */
const parseUsername: CellParser<string> = (text, hints) => cell.code()(text, hints) && text

const toRow = ({ id, username, name, role, suspended }: MemberRow): Stored<Row> => ({
  id,
  username,
  name,
  role: role.name,
  status: suspended ? 'suspended' : 'active',
})

/** By its name in any case. A built-in role also has its names in both languages, and no name means employee. */
function roleFinder(roles: readonly Rows.Role[]): (name: string | null) => Rows.Role | undefined {
  const builtIn = Object.entries(builtInRoleNames).flatMap(([kind, names]) =>
    Object.values(names).map((name) => [usernameKey(name), roles.find((role) => role.builtIn === kind)] as const),
  )
  const byName = new Map([...builtIn, ...roles.map((role) => [usernameKey(role.name), role] as const)])
  return (name) => (name ? byName.get(usernameKey(name)) : roles.find((role) => role.builtIn === 'employee'))
}

/** A sum, or a line such as "制表：人事部" under the last row, which would otherwise become an account. */
const isNote = (texts: RowTexts<Row>): boolean =>
  isTotalRow(texts.username) || Object.values(texts).every((text) => !text || /：|\p{Script=Han}:|:(\s|$)/u.test(text))

async function begin({ ctx, db }: ImportContext): Promise<RowHooks<Row>> {
  const [roles, authority] = await Promise.all([db.role.findMany({ orderBy: { id: 'asc' } }), authorityOf(ctx)])
  const findRole = roleFinder(roles)
  const known = roles.map(({ name }) => name).join(', ')
  const roleNamed = (name: string | null): Rows.Role =>
    findRole(name) ?? fail('invalid_input', m.noSuchRole, { role: excerpt(name ?? ''), known })
  return {
    adjust(texts) {
      if (isNote(texts)) return null
      const { username, name, role, status } = texts
      // A blank cell leaves a member as they are, rather than taking their role or lifting their suspension.
      return {
        ...(username !== undefined && { username }),
        ...(name && { name }),
        ...(role && { role: roleNamed(role).name }),
        ...(status && { status }),
      }
    },
    check(row, before) {
      const role = roleNamed(row.role)
      if (!authority.covers(toRole(role))) fail('forbidden', m.roleAboveOwn, { role: role.name })
      const member = ctx.caller.rights.members.get(before?.id ?? '')
      if (!before || !member) return
      if (!authority.mayManage(member)) fail('forbidden', m.memberAboveOwn, { name: member.name })
      if (row.role === before.role && row.status === before.status) return
      checkNotSelf(ctx.caller, before.id)
      if (roleNamed(before.role).builtIn === 'admin') fail('conflict', m.adminNotByImport)
    },
  }
}

/** The rules of `check` held when the import was decided. Whatever has changed by hand since then stays. */
const save: ImportTable<Row>['save'] = async ({ db, ctx, companyId }, created, updated) => {
  await raiseRights(db, companyId)
  const findRole = roleFinder(await db.role.findMany())
  const keys = [...created, ...updated.map(({ row }) => row)].map(({ username }) => usernameKey(username))
  const holders = await db.member.findMany({
    where: { usernameKey: { in: keys } },
    select: { id: true, usernameKey: true },
  })
  const holderOf = new Map(holders.map((member) => [member.usernameKey, member.id]))
  const isFree = ({ id, username }: Stored<Row>): boolean => (holderOf.get(usernameKey(username)) ?? id) === id
  const fieldsOf = ({ username, name, role, status }: Row) => ({
    username,
    usernameKey: usernameKey(username),
    name: name ?? username,
    roleId: (findRole(role) ?? findRole(null))?.id ?? '',
    suspended: status === 'suspended',
  })

  const added = created.filter(isFree)
  await db.member.createMany({ data: added.map((row) => ({ ...fieldsOf(row), id: row.id, companyId })) })
  const changed: Stored<Row>[] = []
  for (const { row, before } of updated.filter(({ row }) => isFree(row))) {
    const { roleId, suspended } = fieldsOf(before)
    const { count } = await db.member.updateMany({ where: { id: row.id, roleId, suspended }, data: fieldsOf(row) })
    if (count) changed.push(row)
  }
  const summary = (rows: Row[]): string[] =>
    rows.map((row) => [row.username, row.role, row.status].filter(Boolean).join(', '))
  await writeAudit(db, ctx.caller, {
    action: 'members.import',
    detail: { added: summary(added), changed: summary(changed) },
  })
}

export const membersKind = defineImportKind<Row>({
  name: 'members',
  title: m.members,
  permission: 'members',
  idPrefix: 'mem',
  skipsFooters: true,
  key: ['username'],
  columns: {
    username: {
      label: m.username,
      aliases: ['login', 'login name', 'account', 'user', '账号', '帐号', '登录名', '登录账号'],
      standIns: [...staffNumberHeaders, ...emailHeaders, ...mobileHeaders],
      parse: parseUsername,
      required: true,
      fold: usernameKey,
      example: 'e1001',
    },
    name: {
      label: m.name,
      aliases: ['full name', 'display name', 'employee name', '名字', '员工姓名', '成员姓名'],
      parse: cell.text({ max: 100 }),
      example: msg('Full name', '员工姓名'),
    },
    role: { label: m.role, parse: cell.text({ max: 100 }), example: builtInRoleNames.employee },
    status: {
      label: m.status,
      aliases: ['state', '账号状态'],
      standIns: ['在职状态', '员工状态', '任职状态', 'employment status'],
      parse: cell.choice({
        active: [
          '在职',
          '正常',
          '启用',
          '已启用',
          '正式',
          '转正',
          '已转正',
          '试用',
          '试用期',
          '实习',
          '待离职',
          '休假',
          '产假',
          '病假',
          'on leave',
          'enabled',
          'probation',
        ],
        suspended: [
          '离职',
          '停用',
          '已停用',
          '禁用',
          '已禁用',
          '已离职',
          '退休',
          'disabled',
          'inactive',
          'left',
          'resigned',
          'terminated',
        ],
      }),
      choices: { active: m.active, suspended: m.suspended },
      example: msg('active', '正常'),
    },
  },
  table: {
    async find({ db }, rows, ids) {
      const keys = rows.map(({ username }) => usernameKey(username ?? ''))
      const byKey = await db.member.findMany({ where: { usernameKey: { in: keys } }, include: { role: true } })
      const byId = await db.member.findMany({ where: { id: { in: ids } }, include: { role: true } })
      return [...byKey, ...byId].map(toRow)
    },
    save,
    list: async ({ db }, afterId, take) =>
      (
        await db.member.findMany({
          where: { id: { gt: afterId } },
          include: { role: true },
          orderBy: { id: 'asc' },
          take,
        })
      ).map(toRow),
  },
  begin,
})
