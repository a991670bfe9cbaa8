import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { type ConsoleUser, Gatehouse, KeyClient, type Loose, PASSWORD } from '@/e2e/support/gatehouse'
import { enableOAuth, FormBrowser, LONG_AGO, OAuthApp } from '@/e2e/support/oauth'

let app: Gatehouse
let admin: ConsoleUser
/** Manages members, and can do little else. */
let clerk: ConsoleUser
let client: OAuthApp
let roles: Record<string, string>
beforeAll(async () => {
  app = await Gatehouse.start({ init: ['--locale', 'en'] })
  admin = app.acme.admin
  clerk = await app.acme.addMember('clerk', ['members', 'mcp.personal'])
  await enableOAuth(app.acme)
  client = await OAuthApp.register(app)
  roles = Object.fromEntries(
    (await admin.do('roles.list')).items.map((role: Loose) => [role.builtIn ?? 'clerk', role.id]),
  )
})
afterAll(() => app.stop())

const tokenOf = ({ link }: Loose): string => new URL(link).hash.slice(1)
const accept = (invited: Loose, password = 'a new password') =>
  admin.attempt('invitation.accept', { token: tokenOf(invited), password })
const member = async (q: string) => (await admin.do('members.list', { q })).items[0]
const signsIn = async (username: string, password: string) =>
  (await new FormBrowser().signIn(client.link().url, 'acme', username, password)).html.includes('Signed in as')

describe('an invitation', () => {
  test('names the company and sets the password once, even when two people race', async () => {
    const invited = await admin.do('members.create', {
      username: 'Ｎewcomer',
      name: 'Employee 01',
      roleId: roles.employee,
    })
    expect(invited.link).toContain(`${app.url}/invite?company=acme#`)
    expect(await admin.do('invitation.get', { token: tokenOf(invited) })).toMatchObject({
      company: 'acme',
      name: 'Employee 01',
    })
    expect((await member('employee 01')).state).toBe('invited')
    expect((await accept(invited, 'short')).code).toBe('invalid_input')
    const passwords = ['first password', 'second password']
    const won = (await Promise.all(passwords.map((password) => accept(invited, password)))).map(
      ({ success }) => success,
    )
    expect([...won].sort()).toEqual([false, true])
    expect(await Promise.all(passwords.map((password) => signsIn('NEWCOMER', password)))).toEqual(won)
    await expect(admin.do('members.create', { username: 'newcomer ', roleId: roles.employee })).rejects.toThrow(
      'is taken',
    )
  })

  test('stops working when it is replaced or expires', async () => {
    const first = await admin.do('members.create', { username: 'slow', roleId: roles.employee })
    const second = await admin.do('members.resetPassword', { id: first.id })
    expect((await accept(first)).code).toBe('not_found')
    await app.installation.query('UPDATE "Invitation" SET "expiresAt" = ? WHERE "memberId" = ?', [LONG_AGO, first.id])
    expect((await accept(second)).code).toBe('not_found')
  })

  test('waits while its member is suspended, and says so', async () => {
    const invited = await admin.do('members.create', { username: 'paused', roleId: roles.employee })
    await admin.do('members.update', { id: invited.id, suspended: true })
    expect((await accept(invited)).message).toContain('is suspended')
    await admin.do('members.update', { id: invited.id, suspended: false })
    expect((await accept(invited)).success).toBe(true)
  })

  test('is worthless to its maker once the member outranks them', async () => {
    const invited = await clerk.do('members.create', { username: 'rising', roleId: roles.employee })
    await admin.do('members.update', { id: invited.id, roleId: roles.editor })
    expect((await accept(invited)).code).toBe('not_found')
    expect((await accept(await admin.do('members.resetPassword', { id: invited.id }))).success).toBe(true)
  })

  test('can be made for everyone who waits, as a table in which names stay text', async () => {
    await admin.do('members.create', { username: 'waiting', name: '=1+1', roleId: roles.employee })
    await admin.do('members.create', { username: 'waiting-editor', roleId: roles.editor })
    const table = await (await clerk.request('members.inviteAll')).text()
    expect(table).not.toMatch(/waiting-editor|clerk|,=1/)
    expect((await accept({ link: /^waiting,.*,(http\S+)/m.exec(table)?.[1] })).success).toBe(true)
  })
})

describe('a password', () => {
  test('that is changed or reset ends the old one and every sign-in', async () => {
    const user = await app.acme.addMember('changer', ['mcp.personal'])
    const change = (currentPassword: string) =>
      user.attempt('me.changePassword', { currentPassword, password: 'a changed password' })
    expect((await change('a wrong guess')).message).toBe('The current password is wrong')
    expect((await change(PASSWORD)).success).toBe(true)
    expect((await user.attempt('session.get')).status).toBe(401)
    expect([await signsIn('changer', PASSWORD), await signsIn('changer', 'a changed password')]).toEqual([false, true])
    await admin.do('members.resetPassword', { id: user.memberId })
    expect(await signsIn('changer', 'a changed password')).toBe(false)
    await app.installation.cli('user', 'reset-password', '--company', 'ACME', '--user', 'Changer')
    expect(await signsIn('changer', PASSWORD)).toBe(true)
  })

  test('that was forgotten can be replaced and used at once, however many guesses came before', async () => {
    const { memberId: id } = await app.acme.addMember('forgetful', ['mcp.personal'])
    await Promise.all(Array.from({ length: 10 }, (_, n) => signsIn('forgetful', `guess ${n}`)))
    expect(await signsIn('forgetful', PASSWORD)).toBe(false)
    await accept(await admin.do('members.resetPassword', { id }), 'a remembered password')
    expect(await signsIn('forgetful', 'a remembered password')).toBe(true)
  })

  test('cannot be guessed at length from an open session', async () => {
    const user = await app.acme.addMember('guessed', [])
    const guesses = Array.from({ length: 12 }, (_, n) =>
      user.attempt('me.changePassword', { currentPassword: `guess ${n}`, password: PASSWORD }),
    )
    expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(2)
  })
})

describe('nobody grants what they lack', () => {
  test('by a role, an assignment or a change to somebody who holds it', async () => {
    const { memberId: id } = await app.acme.addMember('auditor', ['audit'])
    const { roleId } = await member('auditor')
    for (const [operation, input] of [
      ['roles.create', { name: 'More', permissions: ['audit'] }],
      ['roles.update', { id: roles.clerk, permissions: ['members', 'audit'] }],
      ['roles.update', { id: roleId, permissions: [] }],
      ['roles.delete', { id: roleId }],
      ['members.create', { username: 'more', roleId }],
      ['members.update', { id: clerk.memberId, roleId: roles.admin }],
      ['members.update', { id, roleId: roles.employee }],
      ['members.update', { id, suspended: true }],
      ['members.resetPassword', { id }],
      ['members.delete', { id }],
    ] as const) {
      expect((await clerk.attempt(operation, input)).code, operation).toBe('forbidden')
    }
    expect((await clerk.do('session.get')).member.permissions).toEqual(['members', 'mcp.personal'])
    expect((await clerk.attempt('roles.create', { name: 'More', permissions: ['mcp.personal'] })).success).toBe(true)
  })

  test('knowledge categories included', async () => {
    const lead = await app.acme.addMember('lead', ['members', 'knowledge'])
    await admin.do('roles.update', {
      id: (await member('lead')).roleId,
      readCategoryIds: ['a', 'b'],
      writeCategoryIds: ['a'],
    })
    const tries = [
      [['knowledge'], ['b'], ['a'], true],
      [[], ['a'], null, true],
      [[], null, null, false],
      [[], ['c'], null, false],
      [['knowledge'], ['b'], ['b'], false],
      [['knowledge'], ['b'], null, false],
    ]
    for (const [index, [permissions, readCategoryIds, writeCategoryIds, allowed]] of tries.entries()) {
      const role = { name: `Try ${index}`, permissions, readCategoryIds, writeCategoryIds }
      expect((await lead.attempt('roles.create', role)).success, role.name).toBe(allowed)
    }
  })

  test('and an admin cannot take over the operator, which only the command line appoints', async () => {
    const second = await app.acme.addMember('second', [])
    await admin.do('members.update', { id: second.memberId, roleId: roles.admin, operator: true })
    expect((await second.attempt('members.resetPassword', { id: admin.memberId })).code).toBe('forbidden')
    const operates = async () => (await second.attempt('operator.listPlans')).success
    const command = ['user', 'operator', '--company', 'acme', '--user', 'second']
    expect(await operates()).toBe(false)
    await app.installation.cli(...command)
    expect(await operates()).toBe(true)
    await app.installation.cli(...command, '--remove')
    expect(await operates()).toBe(false)
  })
})

test('a company keeps an admin who can sign in, even when two remove each other at once', async () => {
  const beta = await app.addCompany('beta')
  const { items } = await beta.admin.do('roles.list')
  const [adminRole, employeeRole] = ['admin', 'employee'].map((kind) =>
    items.find((role: Loose) => role.builtIn === kind),
  )
  const deputy = await beta.addMember('deputy', adminRole.permissions)
  await beta.admin.do('members.create', { username: 'not yet joined', roleId: adminRole.id })
  const id = beta.admin.memberId
  await expect(beta.admin.do('members.update', { id, roleId: employeeRole.id })).rejects.toThrow('keep one admin')
  for (const operation of ['members.update', 'members.delete', 'members.resetPassword']) {
    await expect(deputy.do(operation, { id, suspended: true })).rejects.toThrow('keep one admin')
    await expect(deputy.do(operation, { id: deputy.memberId, suspended: true })).rejects.toThrow('your own account')
  }
  await beta.admin.do('members.update', { id: deputy.memberId, roleId: adminRole.id })
  const replies = await Promise.all([
    beta.admin.attempt('members.update', { id: deputy.memberId, suspended: true }),
    deputy.attempt('members.update', { id, suspended: true }),
  ])
  expect(replies.filter(({ success }) => success)).toHaveLength(1)
})

test('built-in roles stay, a role in use stays, and names do not repeat', async () => {
  await expect(admin.do('roles.update', { id: roles.admin, permissions: [] })).rejects.toThrow(
    'always has every permission',
  )
  await expect(admin.do('roles.delete', { id: roles.editor })).rejects.toThrow('built-in')
  await expect(admin.do('roles.delete', { id: roles.clerk })).rejects.toThrow('1 member has this role')
  await expect(admin.do('roles.create', { name: 'EDITOR', permissions: [] })).rejects.toThrow('already a role')
  const { id } = await admin.do('roles.create', { name: 'Brief', permissions: [] })
  await admin.do('roles.delete', { id })
  expect((await admin.do('roles.list')).items.map((role: Loose) => role.id)).not.toContain(id)
})

describe('an import of members', () => {
  async function importAs(user: ConsoleUser, csv: string): Promise<Loose> {
    const { id } = await user.do('imports.upload', { kind: 'members', name: 'staff.csv' }, csv)
    return { id, preview: JSON.stringify(await user.do('imports.preview', { id })) }
  }

  async function importFile(csv: string): Promise<Loose> {
    const file = path.join(app.installation.dataDir, 'staff.csv')
    fs.writeFileSync(file, csv)
    return app.installation.cli('import', 'members', file, '--company', 'acme')
  }

  test('reads a staff list, leaves alone what a blank cell does not say, and takes effect at once', async () => {
    const user = await app.acme.addMember('leaver', ['audit'])
    const csv = '员工名单\n姓名;部门;账号;角色;状态\n员工 12;单证;0012;编辑;\n;;e13;;\n;;LEAVER;;离职\n'
    expect(await importFile(csv)).toMatchObject({ created: 2, updated: 1 })
    expect(await member('0012')).toMatchObject({ name: '员工 12', roleName: 'Editor', state: 'invited' })
    expect(await member('e13')).toMatchObject({ name: 'e13', roleName: 'Employee' })
    expect(await member('leaver')).toMatchObject({ name: 'leaver', roleName: 'Role of leaver', state: 'suspended' })
    expect((await user.attempt('session.get')).status).toBe(401)
    expect(await importFile(csv)).toMatchObject({ created: 0, updated: 0, unchanged: 3 })
    const exported = await (await admin.request('imports.export', { kind: 'members', format: 'csv' })).text()
    expect(await importFile(exported)).toMatchObject({ created: 0, updated: 0 })
  })

  test('reads a roster as HR keeps it: staff numbers, its own words for who works here, and notes under the last row', async () => {
    const rows = ['2001,员工 01,销售部,13800000001,正式', '2002,员工 02,操作部,,试用期', '2003,员工 03,单证部,,离职']
    const notes = ['合计,3', '制表：人事部,审核：总经办', ',,以上为上海办公室']
    const roster = ['员工花名册', '工号,姓名,部门,手机,在职状态', ...rows, ...notes].join('\n')
    expect(await importFile(roster)).toMatchObject({ created: 3 })
    expect((await admin.do('members.list', { q: '200' })).items).toMatchObject([
      { username: '2001', name: '员工 01', roleName: 'Employee', state: 'invited' },
      { username: '2002', state: 'invited' },
      { username: '2003', state: 'suspended' },
    ])
    await expect(importFile('工号,姓名\n,员工 04\n')).rejects.toThrow('User name')
  })

  test('lists staff numbers in the order of their values, across pages', async () => {
    await importFile('工号\nzq10\nZQ2\nzq100\nzq1\nzq9\n')
    const pages = await Promise.all([1, 2, 3].map((page) => admin.do('members.list', { q: 'zq', page, limit: 2 })))
    expect(pages.map(({ items }) => items.map(({ username }: Loose) => username))).toEqual([
      ['zq1', 'ZQ2'],
      ['zq9', 'zq10'],
      ['zq100'],
    ])
    expect(pages[2].total).toBe(5)
  })

  test('passes over a footer whose label is in a column that is not imported', async () => {
    const rows = [
      '1,3001,员工 05,产假',
      '2,3002,Sum,在职',
      '合计,2人,,',
      '总人数,2,,',
      '合计,,2人,',
      '制表人：,人事部,审核：,',
    ]
    expect(await importFile(['序号,工号,姓名,状态', ...rows].join('\n'))).toMatchObject({ created: 2 })
    expect(await member('3001')).toMatchObject({ state: 'invited' })
  })

  test.for([
    ['手机,邮箱,工号,用户名', 'd'],
    ['手机,邮箱,工号,部门', 'c'],
    ['Mobile,Email,Office,Team', 'b'],
  ])('takes the user name from the surest of the columns %s', async ([header, chosen]) => {
    expect(await importFile(`${header}\nsure-a,sure-b,sure-c,sure-d\n`)).toMatchObject({ created: 1 })
    expect(await member(`sure-${chosen}`)).toBeDefined()
  })

  test('refuses what the page would, and any change to an admin', async () => {
    const { id, preview } = await importAs(
      clerk,
      'username,role\nsneaky,Admin\nadmin,Employee\nclerk,Employee\ntypo,Editr\n',
    )
    for (const cause of [
      'allows something that yours does not',
      'cannot change admin',
      'your own account',
      'no role “Editr”',
    ]) {
      expect(preview).toContain(cause)
    }
    await clerk.attempt('imports.apply', { id })
    expect(await member('sneaky')).toBeUndefined()
    await expect(importFile('username,status\nadmin,suspended\n')).rejects.toThrow('cannot change an admin')
  })
})

describe('a personal key that a member makes', () => {
  const keyFor = async (user: ConsoleUser, preset: string) => {
    const { id, key } = await user.do('me.createKey', { name: 'mine', preset })
    return new KeyClient(app, 'acme', key, id)
  }

  test("needs the permission, and keeps within the role and the OAuth key's limits", async () => {
    await expect(keyFor(clerk, 'coding')).rejects.toThrow('forbidden')
    await admin.do('keys.update', { id: app.acme.keyId, switches: { workflow_control: 'off' }, categoryIds: ['a'] })
    const key = await keyFor(
      await app.acme.addMember('coder', ['mcp.personal', 'keys.personal', 'workflows']),
      'coding',
    )
    expect((await key.toolNames()).sort()).toEqual([
      'search_knowledge',
      'workflow_list',
      'workflow_next_step',
      'workflow_read',
      'workflow_start',
      'workflow_status',
    ])
    expect((await admin.do('keys.list')).items[0]).toMatchObject({
      id: key.keyId,
      memberName: 'coder',
      categoryIds: ['a'],
    })
  })

  test('does not give back a capability that was taken from the OAuth key, unless their role grants it', async () => {
    await enableOAuth(app.acme, (await app.acme.createKey({ capabilities: ['agent'] })).keyId)
    const user = await app.acme.addMember('narrowed', ['mcp.personal', 'keys.personal', 'workflows'])
    expect(await (await keyFor(user, 'business')).toolNames()).toEqual(['ask_agent'])
    expect(new Set((await (await keyFor(user, 'coding')).toolNames()).map((name) => name.split('_')[0]))).toEqual(
      new Set(['workflow']),
    )
    await enableOAuth(app.acme)
  })

  test('is theirs alone to revoke, and ends with their account', async () => {
    const user = await app.acme.addMember('holder', ['mcp.personal', 'keys.personal'])
    const [first, second] = [await keyFor(user, 'business'), await keyFor(user, 'business')]
    expect((await clerk.attempt('me.revokeKey', { id: first.keyId })).code).toBe('not_found')
    expect((await user.attempt('me.revokeKey', { id: app.acme.keyId })).code).toBe('not_found')
    await user.do('me.revokeKey', { id: first.keyId })
    expect((await user.do('me.listKeys')).items.map(({ id }: Loose) => id)).toEqual([second.keyId])
    expect([(await first.post('ping')).status, (await second.post('ping')).status]).toEqual([401, 200])
    await admin.do('members.delete', { id: user.memberId })
    expect((await second.rpc('ping')).message).toBe('This key has been revoked')
  })
})

test("the company's language reaches callers on their next request", async () => {
  await admin.do('company.update', {
    locale: 'zh-CN',
    timeZone: 'Europe/Berlin',
    callRetentionDays: 90,
    runRetentionDays: 30,
  })
  expect((await app.acme.call('create_knowledge_entry', { question: 'q', answer: 'a' })).text).toBe('该工具已关闭')
  expect(await admin.do('company.get')).toMatchObject({
    name: 'acme',
    timeZone: 'Europe/Berlin',
    callRetentionDays: 90,
    runRetentionDays: 30,
  })
  await expect(admin.do('company.update', { timeZone: 'Mars/Olympus' })).rejects.toThrow('name a time zone')
})

test('the audit log has changes and sign-ins but no refused change, and filters, pages and exports alike', async () => {
  const from = new Date().toISOString()
  const { memberId: id } = await app.acme.addMember('watched', ['mcp.personal'])
  await signsIn('watched', 'a wrong guess')
  await signsIn('watched', PASSWORD)
  await clerk.attempt('members.update', { id, roleId: roles.admin })
  await clerk.do('members.update', { id, suspended: true })

  const first = await admin.do('audit.list', { from, limit: 2 })
  const second = await admin.do('audit.list', { from, limit: 2, before: first.next })
  expect([...first.items, ...second.items, second.next]).toMatchObject([
    { action: 'members.suspend', actor: 'clerk', target: 'watched', detail: { suspended: true }, address: '127.0.0.1' },
    { action: 'signIn', actor: 'watched' },
    { action: 'signIn.failed', actor: 'watched' },
    null,
  ])
  expect((await admin.do('audit.list', { q: 'WATCHED', area: 'signIn' })).items).toHaveLength(2)
  expect((await admin.do('audit.list', { q: 'watched', to: from })).items).toEqual([])
  const lines = (await (await admin.request('audit.export', { from, format: 'jsonl' })).text()).trim().split('\n')
  expect(lines.map((line) => JSON.parse(line).action)).toEqual(['members.suspend', 'signIn', 'signIn.failed'])
})
