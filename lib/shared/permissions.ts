import { type Message, msg } from './i18n'

export const permissionNames = {
  'mcp.personal': msg('Connect their own AI clients', 'MCP 个人授权'),
  'keys.personal': msg('Make their own keys', '自助创建个人 Key'),
  knowledge: msg('Knowledge base', '知识库'),
  partners: msg('Partners', '合作管理'),
  api: msg('API settings', 'API设置'),
  'bots.wework': msg('WeCom bots', '企微机器人'),
  'bots.qq': msg('QQ bots', 'QQ机器人'),
  subagents: msg('Sub-agents', '子智能体'),
  workflows: msg('Run workflows', '运行工作流'),
  'mcp.manage': msg('Manage MCP', 'MCP管理'),
  members: msg('Members and roles', '成员与角色'),
  trade: msg('Trade data', '贸易数据'),
  'workflows.manage': msg('Edit workflows', '管理工作流'),
  approvals: msg('Approvals', '审批'),
  audit: msg('Audit', '审计'),
  settings: msg('Company settings', '企业设置'),
} as const satisfies Record<string, Message>

export type Permission = keyof typeof permissionNames
export const permissions = Object.keys(permissionNames) as Permission[]

export const capabilityNames = {
  knowledge: msg('Knowledge', '知识库'),
  agent: msg('Agent', '智能体'),
  skills: msg('Trade skills', '技能'),
  notify: msg('Notifications', '推送通知'),
  orders: msg('Orders', '单号与单证'),
  subagents: msg('Sub-agents', '子智能体'),
  workflows: msg('Workflows', '工作流'),
  upstreams: msg('Other MCP servers', '上游 MCP 服务'),
} as const satisfies Record<string, Message>

export type Capability = keyof typeof capabilityNames
export const capabilities = Object.keys(capabilityNames) as Capability[]

/** `ask` holds each call until a person approves it. */
export const switchStates = ['off', 'on', 'ask'] as const
export type SwitchState = (typeof switchStates)[number]
