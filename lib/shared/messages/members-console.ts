import { type Message, msg } from '@/lib/shared/i18n'
import type { Permission } from '@/lib/shared/permissions'
import { memberMessages } from './members'

const { members, username, name, role, active, suspended, link } = memberMessages

export const memberTexts = {
  ...{ members, username, name, role, active, suspended, link },
  intro: msg(
    'Everyone who can sign in or connect an AI client. Each chooses their own password through a link.',
    '可以登录控制台或授权 AI 客户端的人。每人通过邀请链接自行设置密码。',
  ),
  invite: msg('Invite a member', '邀请成员'),
  makeLink: msg('Make the link', '生成邀请链接'),
  usernameHint: msg(
    'What they sign in with, such as an email address or a staff number.',
    '用于登录，可以是邮箱或工号。',
  ),
  linkHint: msg(
    'Send it to the member yourself. It works once, within {days} days.',
    '请把链接发给对方。链接 {days} 天内有效，只能使用一次。',
  ),
  search: msg('Name or user name', '姓名或用户名'),
  invited: msg('No password yet', '待设置密码'),
  operator: msg('Operator', '平台运营'),
  lastSignIn: msg('Last sign-in', '最近登录'),
  linkExpires: msg('Link expires', '链接有效期至'),
  noLink: msg('No valid link', '没有有效的链接'),
  waiting: msg(
    '{count, plural, one {# member has} other {# members have}} no password yet.',
    '{count} 名成员尚未设置密码。',
  ),
  rosterHint: msg(
    'Import your staff list as it is: the staff number becomes the user name. To give roles by department, first make a role named after each one, then import that column as Role.',
    '可以直接导入人事花名册，工号即用户名。如需按部门分配角色，请先建好与部门同名的角色，导入时在「列对应」中把部门导入为「角色」。',
  ),
  downloadLinks: msg('Download their links', '下载邀请链接'),
  downloadLinksLoses: msg(
    'You get a table with a new link for each of them. Links that you sent earlier stop working.',
    '将生成一张表格，每人一个新链接；之前发出的链接会失效。',
  ),
  localLinks: msg(
    'Links to {url} open only on this machine. Before inviting colleagues, publish Gatehouse at an address that they can reach, set GATEHOUSE_URL to it, and restart.',
    '指向 {url} 的链接只能在本机打开。邀请同事之前，请把 Gatehouse 发布到他们能访问的地址，将 GATEHOUSE_URL 设为该地址后重启。',
  ),
  calls: msg('Call records', '调用记录'),
  connections: msg('Connected clients', '已连接的客户端'),
  beyondReach: msg(
    'This member has rights that you lack, so you cannot change them.',
    '该成员拥有你没有的权限，你不能修改。',
  ),
  suspend: msg('Suspend', '停用'),
  suspendLoses: msg(
    '{name} can no longer sign in, and their AI clients and personal keys pause until you restore them.',
    '{name} 将无法登录，其 AI 客户端授权与个人 Key 会暂停，恢复后可继续使用。',
  ),
  restore: msg('Restore', '恢复'),
  newLink: msg('New link', '重新生成链接'),
  newLinkLoses: msg('Any earlier link for {name} stops working.', '之前发给 {name} 的链接会失效。'),
  reset: msg('Reset password', '重置密码'),
  resetLoses: msg(
    '{name} is signed out, their password stops working and their AI clients are disconnected. You get a link with which they choose a new password.',
    '{name} 会被退出登录，原密码失效，已授权的 AI 客户端全部断开。你会得到一个链接，供对方设置新密码。',
  ),
  deleteLoses: msg(
    '{name} loses their account, connections and personal keys for good. Call records and the audit log keep their name.',
    '{name} 的账号、授权与个人 Key 将永久失效。调用记录与审计日志会保留其姓名。',
  ),
}

export const invitationTexts = {
  title: msg('Choose your password', '设置密码'),
  welcome: msg('{name}, {company} has an account for you.', '{name}，这是你在 {company} 的账号。'),
  company: msg('Company code', '企业代码'),
  remember: msg(
    'You will need these two whenever you sign in or connect an AI client.',
    '以后登录或授权 AI 客户端时都需要这两项。',
  ),
  password: msg('New password', '新密码'),
  passwordHint: msg('At least 8 characters.', '至少 8 个字符。'),
  again: msg('New password again', '确认新密码'),
  differ: msg('The passwords differ', '两次输入的密码不一致'),
  submit: msg('Save and sign in', '保存并登录'),
  signIn: msg('Go to sign-in', '前往登录'),
}

export const roleTexts = {
  roles: msg('Roles', '角色'),
  intro: msg(
    'A role says what its members may do in the console, and which tools their AI clients get. You can grant only what you have yourself.',
    '角色决定成员在控制台能做什么，以及其 AI 客户端能用哪些工具。你只能授予自己拥有的权限。',
  ),
  add: msg('New role', '新建角色'),
  builtIn: msg('Built in', '内置'),
  permissions: msg('Permissions', '权限'),
  everything: msg('Everything', '全部权限'),
  forClients: msg('AI clients and tools', 'AI 客户端与工具'),
  forClientsHint: msg(
    'A tool must also be switched on for the key. Searching knowledge, asking agents and looking up HS codes, rates and manifests need no permission.',
    '工具还须在 Key 上开启。检索知识、智能体问答，以及查询 HS 编码、汇率和舱单不需要额外权限。',
  ),
  forConsole: msg('Console only', '仅控制台'),
  limitRead: msg('Read only some knowledge categories', '只能读取部分知识分类'),
  limitWrite: msg('Write only to some knowledge categories', '只能写入部分知识分类'),
  categories: msg('Categories', '知识分类'),
  noCategories: msg(
    'There are no categories yet, so this leaves none.',
    '目前还没有知识分类，限定后将没有可用的分类。',
  ),
  limited: msg('Some categories', '部分知识分类'),
  deleteLoses: msg('The role is deleted for good.', '该角色将被永久删除。'),
}

export const permissionHints: Record<Permission, Message> = {
  'mcp.personal': msg('Needed for OAuth and for personal keys', '使用 OAuth 授权或个人 Key 的前提'),
  'keys.personal': msg('From a preset, even while OAuth is off', '按预设自行创建，OAuth 关闭时也可用'),
  knowledge: msg('Add and edit entries and agents', '新增、编辑知识与智能体'),
  partners: msg('Rooms, notifications and orders', '群、推送通知与单号单证'),
  api: msg('Rooms and notifications', '群与推送通知'),
  'bots.wework': msg('Orders and documents', '单号与单证查询'),
  'bots.qq': msg('Orders and documents', '单号与单证查询'),
  subagents: msg('Run models and keep sessions', '调用模型、使用会话'),
  workflows: msg('Start and follow executions', '启动并跟进执行'),
  'mcp.manage': msg('Keys, OAuth and other MCP servers', 'Key、OAuth 与上游 MCP 服务'),
  members: msg('Invite, suspend and reset members', '邀请、停用成员，重置密码'),
  trade: msg('Maintain the tariff, rates, manifests and orders', '维护税则、汇率、舱单与订单'),
  'workflows.manage': msg('Change the workflow library', '修改工作流库'),
  approvals: msg('Decide held calls and steps', '审批待确认的调用与步骤'),
  audit: msg('The audit log, and everyone’s calls and sessions', '审计日志，以及所有人的调用与会话'),
  settings: msg('Company details, retention and models', '企业信息、记录保留与模型'),
}

export const settingsTexts = {
  title: msg('Settings', '企业设置'),
  intro: msg(
    'The company’s details, how long its records are kept, and its plan.',
    '企业信息、记录保留期限与套餐用量。',
  ),
  company: msg('Company', '企业信息'),
  code: msg('Company code: {code}', '企业代码：{code}'),
  locale: msg('Language for AI clients', 'AI 客户端的语言'),
  localeHint: msg('Of tool descriptions, results and errors.', '用于工具说明、返回结果与错误提示。'),
  timeZone: msg('Time zone', '时区'),
  timeZoneHint: msg(
    'For times in the console, and the start of each month’s allowance.',
    '用于控制台的时间显示与每月额度的起算。',
  ),
  forEver: msg('For ever', '永久保留'),
  callRetentionDays: msg('Days to keep call records', '调用记录保留天数'),
  callRetentionDaysHint: msg('Also for notifications and approval requests.', '同时适用于推送通知与审批请求。'),
  callRetentionDaysLoses: msg(
    'Within an hour of saving, call records, notifications and approval requests older than {days, plural, one {# day} other {# days}} are deleted for good.',
    '保存后一小时内，{days} 天以前的调用记录、推送通知与审批请求将被永久删除。',
  ),
  runRetentionDays: msg('Days to keep runs and conversations', '工作流执行与对话保留天数'),
  runRetentionDaysHint: msg(
    'Workflow runs from their end; agent conversations and sub-agent sessions from their last use.',
    '工作流执行自结束时起算；智能体对话与子智能体会话自最后一次使用起算。',
  ),
  runRetentionDaysLoses: msg(
    'Within minutes of saving, runs that ended, and conversations and sessions last used, over {days, plural, one {# day} other {# days}} ago are deleted for good, with their outputs and artifacts.',
    '保存后几分钟内，{days} 天以前结束的执行、最后使用的对话与会话，连同其产出将被永久删除。',
  ),
  plan: msg('Plan: {plan}', '套餐：{plan}'),
  planUntil: msg('Until {date}. Allowances start again each month.', '有效期至 {date}。额度每月重置。'),
  planOpenEnded: msg('Allowances start again each month.', '额度每月重置。'),
  sample: msg('Sample data', '示例数据'),
  samplePresent: msg(
    'Sample knowledge and trade data are present, for trying the tools.',
    '当前包含示例知识与贸易数据，用于试用工具。',
  ),
  sampleAbsent: msg(
    'There is none. Add some to try the tools before you import your own.',
    '当前没有示例数据。可以先添加，在导入真实数据前试用工具。',
  ),
  addSample: msg('Add sample data', '添加示例数据'),
  removeSample: msg('Remove sample data', '移除示例数据'),
  removeSampleLoses: msg(
    'Every record marked as a sample is deleted. Your own data stays.',
    '所有标记为示例的记录将被删除，你自己的数据不受影响。',
  ),
}

export const usageTexts = {
  tokens: msg('Model tokens', '模型 Token'),
  points: msg('Skill points', '技能点'),
  notifications: msg('Notifications', '推送通知'),
  noLimit: msg('No limit', '不限'),
}

export const ownTexts = {
  title: msg('My account', '我的账号'),
  who: msg('{name} · user name {username} · company code {code}', '{name} · 用户名 {username} · 企业代码 {code}'),
  clients: msg('AI clients', 'AI 客户端'),
  connected: msg('Connected clients', '已连接的客户端'),
  noClients: msg('You have not connected a client yet', '你还没有连接客户端'),
  noClientsHint: msg('A client appears here once you have allowed it.', '同意授权后，客户端会显示在这里。'),
  howTo: msg('Connect a client', '连接客户端'),
  howToHint: msg(
    'Add this server in your AI client. It opens a page where you sign in and allow it.',
    '在 AI 客户端中添加本服务，按提示登录并同意授权即可。',
  ),
  cannotConnect: msg('You cannot connect a client now', '暂时无法连接客户端'),
  openOAuth: msg('Set up OAuth', '前往设置'),
  yourTools: msg('Your tools', '你可用的工具'),
  calls: msg('My calls', '我的调用'),
  keys: msg('Personal keys', '个人 Key'),
  noKeys: msg('You have no personal key', '你还没有个人 Key'),
  noKeysHint: msg(
    'A key is for clients that cannot sign in. It acts as you, with your permissions.',
    'Key 用于无法登录授权的客户端，它以你的身份和权限调用工具。',
  ),
  addKey: msg('New key', '新建 Key'),
  key: msg('Key', 'Key'),
  preset: msg('What it is for', '用途'),
  business: msg('Business assistant', '业务助手'),
  businessHint: msg('Knowledge, agents and trade data', '知识库、智能体与贸易数据'),
  coding: msg('Coding agent', '编程智能体'),
  codingHint: msg('Knowledge, sub-agents and workflows', '知识库、子智能体与工作流'),
  capabilities: msg('Capabilities', '能力'),
  revoke: msg('Revoke', '吊销'),
  revokeLoses: msg('Clients that use it stop working at once.', '使用它的客户端会立即失效。'),
  changePassword: msg('Change password', '修改密码'),
  changePasswordLoses: msg(
    'This signs out your other browsers and disconnects your AI clients. Personal keys keep working.',
    '修改后，其他浏览器会退出登录，已授权的 AI 客户端会断开；个人 Key 不受影响。',
  ),
  currentPassword: msg('Current password', '当前密码'),
  passwordChanged: msg('Password changed', '密码已修改'),
}
