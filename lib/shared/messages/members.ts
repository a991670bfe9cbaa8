import { msg } from '@/lib/shared/i18n'

export const memberMessages = {
  members: msg('Members', '成员'),
  username: msg('User name', '用户名'),
  name: msg('Name', '姓名'),
  role: msg('Role', '角色'),
  status: msg('Status', '状态'),
  active: msg('Active', '正常'),
  suspended: msg('Suspended', '已停用'),
  link: msg('Invitation link', '邀请链接'),

  usernameTaken: msg('The user name {username} is taken', '用户名 {username} 已被使用'),
  noSuchMember: msg(
    '{company} has no member with the user name {username}',
    '企业 {company} 没有用户名为 {username} 的成员',
  ),
  roleAboveOwn: msg('The role “{role}” allows something that yours does not', '角色「{role}」包含你自己没有的权限'),
  memberAboveOwn: msg(
    'You cannot change {name}, who has rights that you lack',
    '{name} 拥有你没有的权限，你不能修改该成员',
  ),
  lastAdmin: msg('The company must keep one admin who can sign in', '企业须至少保留一名可以登录的管理员'),
  notOneself: msg(
    'You cannot do this to your own account. Ask another admin',
    '不能对自己的账号执行此操作，请由其他管理员处理',
  ),
  adminNotByImport: msg(
    'An import cannot change an admin’s role or status. Do that on the Members page',
    '导入不能修改管理员的角色或状态，请在「成员」页面操作',
  ),
  invitationPaused: msg(
    'This account is suspended. The link works once it is restored',
    '该账号已停用，恢复后才能使用此链接',
  ),
  invitationInvalid: msg(
    'This link has expired, was already used or was replaced. Ask an admin for a new one',
    '该链接已过期、已使用或已被替换，请向管理员索取新链接',
  ),

  noSuchRole: msg(
    'There is no role “{role}”. Make it on the Roles page first, or use one of these: {known}',
    '角色「{role}」不存在。请先在「角色」页面创建，或改用现有角色：{known}',
  ),
  roleNameTaken: msg('There is already a role named “{name}”', '角色「{name}」已存在'),
  adminRoleFixed: msg('The admin role always has every permission', '管理员角色始终拥有全部权限，不能修改'),
  builtInRoleStays: msg('A built-in role cannot be deleted', '内置角色不能删除'),
  roleInUse: msg(
    '{count, plural, one {# member has} other {# members have}} this role. Give them another first',
    '还有 {count} 名成员使用该角色，请先为他们更换角色',
  ),

  wrongPassword: msg('The current password is wrong', '当前密码不正确'),
  tooManyGuesses: msg('Too many attempts. Try again in 15 minutes', '尝试次数过多，请 15 分钟后再试'),
  keyWouldNotWork: msg(
    'A personal key also needs the permission “Connect their own AI clients”',
    '使用个人 Key 还需要「MCP 个人授权」权限',
  ),
  tooManyKeys: msg('You already have {limit} keys. Revoke one first', '你已有 {limit} 个 Key，请先吊销不再使用的'),
}
