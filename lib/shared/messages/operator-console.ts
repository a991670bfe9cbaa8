import { msg } from '@/lib/shared/i18n'

export const companyTexts = {
  title: msg('Companies', '企业管理'),
  intro: msg(
    'Every company on this installation, with its plan and this month’s use.',
    '本系统中的所有企业，及其套餐与本月用量。',
  ),
  add: msg('New company', '新建企业'),
  addHint: msg('You get a link with which its admin chooses a password.', '创建后会生成邀请链接，供其管理员设置密码。'),
  search: msg('Name or code', '名称或企业代码'),
  code: msg('Company code', '企业代码'),
  codeHint: msg(
    'Letters, digits, hyphens and underscores. It cannot be changed.',
    '字母、数字、连字符或下划线，创建后不能修改。',
  ),
  admin: msg('Admin’s user name', '管理员用户名'),
  plan: msg('Plan', '套餐'),
  members: msg('Members', '成员'),
  recentCalls: msg('Calls, 30 days', '近 30 天调用'),
  active: msg('Active', '正常'),
  suspended: msg('Suspended', '已停用'),
  expired: msg('Plan expired', '套餐已过期'),
  awaitsAdmin: msg('Its admin has not chosen a password yet.', '该企业的管理员尚未设置密码。'),
  newLink: msg('New link', '重新生成链接'),
  suspend: msg('Suspend', '停用'),
  suspendLoses: msg(
    'Nobody at {name} can sign in, and its keys and AI clients are refused, until you restore it. Its data stays.',
    '恢复之前，{name} 的成员将无法登录，其 Key 与 AI 客户端都会被拒绝。数据会保留。',
  ),
  restore: msg('Restore', '恢复'),

  usage: msg('Usage', '用量'),
  thisMonth: msg('This month', '本月用量'),
  byMonth: msg('By month', '每月用量'),
  month: msg('Month', '月份'),
  extra: msg('Extra allowance', '追加额度'),
  extraHint: msg('On top of the plan, for this month only.', '在套餐之外追加，仅本月有效。'),
  lastDay: msg('Last day of the plan', '套餐到期日'),
  lastDayHint: msg(
    'Leave it empty for no end. After it, keys and AI clients are refused.',
    '留空表示不过期。到期后 Key 与 AI 客户端都会被拒绝。',
  ),

  access: msg('Access to this server', '服务器资源'),
  firstCompany: msg(
    'This is the first company, so the settings in the environment apply to it as well.',
    '这是第一家企业，环境变量中的设置也对它生效。',
  ),
  outboundAllow: msg('Private addresses for its admins', '管理员可配置的内网地址'),
  outboundAllowHint: msg(
    'For webhooks, models and other MCP servers. One host, host:port or CIDR range a line.',
    '用于 Webhook、模型与上游 MCP 服务。每行一个主机、主机:端口或 CIDR 网段。',
  ),
  fetchAllow: msg('Private addresses for its callers', '调用方可指定的内网地址'),
  fetchAllowHint: msg(
    'For addresses in tool arguments, such as an attachment’s. Same format.',
    '用于工具参数中的地址，如附件链接。格式同上。',
  ),
  fileRoots: msg('Folders that its sub-agents may read', '子智能体可读取的文件夹'),
  fileRootsHint: msg('One full path on the server a line.', '每行一个服务器上的绝对路径。'),
  sharedModels: msg('Share this server’s models', '共用本服务器的模型'),
  sharedModelsHint: msg(
    'Those set in the environment. Their provider bills you.',
    '即环境变量中配置的模型，费用由你承担。',
  ),
}

export const planTexts = {
  title: msg('Plans', '套餐'),
  intro: msg(
    'Calls are counted for each key, and tokens, points and notifications for each month. A change holds at once.',
    '调用频率按 Key 计，Token、技能点与通知按月计。修改后立即生效。',
  ),
  add: msg('New plan', '新建套餐'),
  emptyIsUnlimited: msg('Leave a figure empty for no limit.', '数值留空表示不限。'),
  mcp: msg('MCP access', 'MCP 接入'),
  flagshipTools: msg('Flagship tools', '旗舰工具'),
  callsPerMinute: msg('Calls a minute, a key', '每 Key 每分钟调用'),
  knowledgeEntries: msg('Knowledge entries', '知识条数'),
  monthlyTokens: msg('Tokens a month', '每月 Token'),
  monthlyPoints: msg('Points a month', '每月技能点'),
  monthlyNotifications: msg('Notifications a month', '每月通知'),
  companies: msg('Companies', '企业数'),
  deleteLoses: msg('The plan is deleted for good.', '该套餐将被永久删除。'),
}

/** Shorter than the form's labels, so that the table fits. */
export const planHeaders = {
  mcp: msg('MCP', 'MCP'),
  flagshipTools: msg('Flagship', '旗舰工具'),
  callsPerMinute: msg('Calls a minute', '每分钟调用'),
  knowledgeEntries: msg('Entries', '知识条数'),
  monthlyTokens: msg('Tokens', 'Token'),
  monthlyPoints: msg('Points', '技能点'),
  monthlyNotifications: msg('Notifications', '通知'),
}

export const skillTexts = {
  title: msg('Skills', '技能'),
  intro: msg(
    'Each successful call costs skill points. A skill that is offline leaves every company’s tool list until it is back.',
    '每次成功调用会消耗技能点。技能下线后，会从所有企业的工具列表中消失，直到重新上线。',
  ),
  tool: msg('Tool', '工具'),
  points: msg('Points a call', '每次消耗技能点'),
  flagship: msg('Flagship', '旗舰'),
  online: msg('Online', '在线'),
  isOnline: msg('{name} is online', '{name} 在线'),
}
