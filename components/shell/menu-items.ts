import {
  Barcode,
  BookOpen,
  Bot,
  Building2,
  CircleUser,
  ClipboardCheck,
  Coins,
  Cpu,
  FlaskConical,
  History,
  KeyRound,
  Layers,
  LayoutDashboard,
  Library,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  MessagesSquare,
  Network,
  Package,
  Plug,
  ScrollText,
  Search,
  Send,
  Settings,
  ShieldCheck,
  Ship,
  Sparkles,
  SquareTerminal,
  UserCog,
  Users,
  Workflow,
} from 'lucide-react'
import { type Message, msg } from '@/lib/shared/i18n'
import type { Permission } from '@/lib/shared/permissions'
import type { Session } from './session'

type Need = Permission | 'operator'

export interface MenuEntry {
  href: string
  label: Message
  icon: LucideIcon
  /** Any one of these shows the entry; with none, everyone sees it. */
  needs: Need[]
}

const entry = (href: string, label: Message, icon: LucideIcon, ...needs: Need[]): MenuEntry => ({
  href,
  label,
  icon,
  needs,
})

export const menuGroups: { label: Message; entries: MenuEntry[] }[] = [
  {
    label: msg('Gateway', 'MCP 网关'),
    entries: [
      entry('/', msg('Overview', '概览'), LayoutDashboard, 'mcp.manage', 'audit'),
      entry('/keys', msg('Keys', 'API Key'), KeyRound, 'mcp.manage'),
      entry('/connect', msg('Connect', '接入配置'), Plug, 'mcp.manage'),
      entry('/playground', msg('Playground', '工具调试'), FlaskConical, 'mcp.manage'),
      entry('/calls', msg('Call records', '调用记录'), ScrollText, 'mcp.manage', 'audit'),
      entry('/approvals', msg('Approvals', '审批'), ClipboardCheck, 'approvals'),
      entry('/oauth-access', msg('OAuth access', 'OAuth 授权接入'), ShieldCheck, 'mcp.manage'),
      entry('/upstreams', msg('Other MCP servers', '上游 MCP 服务'), Network, 'mcp.manage'),
    ],
  },
  {
    label: msg('Knowledge', '知识与问答'),
    entries: [
      entry('/knowledge', msg('Knowledge base', '知识库'), BookOpen, 'knowledge'),
      entry('/agents', msg('Agents', '智能体'), Bot, 'knowledge'),
      entry('/chat', msg('Chat', '对话'), MessageSquare),
    ],
  },
  {
    label: msg('Trade', '贸易数据'),
    entries: [
      entry('/tariff', msg('Tariff', 'HS 税则'), Barcode, 'trade'),
      entry('/rates', msg('Exchange rates', '汇率'), Coins, 'trade'),
      entry('/manifests', msg('Manifests', '舱单'), Ship, 'trade'),
      entry('/orders', msg('Orders', '订单与单证'), Package, 'trade'),
    ],
  },
  {
    label: msg('Notifications', '推送通知'),
    entries: [
      entry('/rooms', msg('Rooms and customers', '群与客户'), MessagesSquare, 'partners', 'api'),
      entry('/deliveries', msg('Deliveries', '投递记录'), Send, 'partners', 'api'),
    ],
  },
  {
    label: msg('Automation', '自动化'),
    entries: [
      entry('/workflows', msg('Workflow monitor', '工作流监控'), Workflow, 'workflows', 'audit', 'approvals'),
      entry('/workflows/executions', msg('Executions', '执行记录'), ListChecks, 'workflows', 'audit', 'approvals'),
      entry('/workflows/search', msg('Search outputs', '产出搜索'), Search, 'workflows', 'audit', 'approvals'),
      entry('/workflows/library', msg('Library', '工作流库'), Library, 'workflows', 'workflows.manage'),
      entry('/sessions', msg('Sub-agent sessions', '子智能体会话'), SquareTerminal, 'subagents', 'audit'),
      entry('/models', msg('Models', '模型'), Cpu, 'settings'),
    ],
  },
  {
    label: msg('Company', '企业'),
    entries: [
      entry('/members', msg('Members', '成员'), Users, 'members'),
      entry('/roles', msg('Roles', '角色'), UserCog, 'members'),
      entry('/audit', msg('Audit log', '审计日志'), History, 'audit'),
      entry('/settings', msg('Settings', '企业设置'), Settings, 'settings'),
      entry('/me', msg('My account', '我的账号'), CircleUser),
    ],
  },
  {
    label: msg('Operator', '平台运营'),
    entries: [
      entry('/operator/companies', msg('Companies', '企业管理'), Building2, 'operator'),
      entry('/operator/plans', msg('Plans', '套餐'), Layers, 'operator'),
      entry('/operator/skills', msg('Skills', '技能'), Sparkles, 'operator'),
    ],
  },
]

export const mayOpen = ({ needs }: MenuEntry, member: Session['member']): boolean =>
  needs.length === 0 ||
  needs.some((need) => (need === 'operator' ? member.operator : member.permissions.includes(need)))

/** The entry whose address is the longest prefix of the path. */
export const entryAt = (path: string): MenuEntry | undefined =>
  menuGroups
    .flatMap((group) => group.entries)
    .filter(({ href }) => path === href || path.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length)[0]
