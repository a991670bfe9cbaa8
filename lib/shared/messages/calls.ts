import type { CallSource, CallStatus } from '@/lib/shared/calls'
import { type Message, msg } from '@/lib/shared/i18n'

export const callMessages = {
  title: msg('Call records', '调用记录'),
  intro: msg(
    'Every call that reached a tool, newest first. Requests refused before that leave no record.',
    '进入工具的每一次调用，按时间倒序。进入工具之前被拒绝的请求不写记录。',
  ),
  live: msg('Live', '实时刷新'),
  export: msg('Export', '导出'),
  from: msg('From', '从'),
  to: msg('Before', '早于'),
  key: msg('Key', 'Key'),
  caller: msg('Caller', '调用人'),
  tool: msg('Tool', '工具'),
  source: msg('Source', '来源'),
  duration: msg('Duration', '耗时'),
  client: msg('Client', '客户端'),
  address: msg('Address', '来源 IP'),
  tokens: msg('Model tokens', '模型 Token'),
  points: msg('Skill points', '技能点'),
  requestId: msg('Request ID', '请求 ID'),
  parent: msg('Made by', '上级调用'),
  children: msg('Calls that it made', '下级调用'),
  nested: msg('Made by an agent or workflow', '由智能体或工作流发起'),
  arguments: msg('Arguments', '参数'),
  result: msg('Result', '结果'),
  excerpt: msg('Secrets are masked, and each text is cut at 4 KB.', '敏感信息已脱敏，每段内容最多保留 4 KB。'),
  hidden: msg(
    'Reading other people’s arguments and results needs the audit permission.',
    '查看他人调用的参数与结果需要「审计」权限。',
  ),
  unconfirmed: msg(
    'No outcome is recorded yet. If it stays so, the server stopped during the call: check whether it took effect before repeating it.',
    '尚未记录结果。若一直如此，说明服务在调用期间中断，请先核实是否已生效再重试。',
  ),
  none: msg('No calls yet', '还没有调用记录'),
  noneHint: msg(
    'Connect an AI client and ask it something. The call shows here within seconds.',
    '接入 AI 客户端并向它提问，调用会在几秒内出现在这里。',
  ),
} as const

export const statusNames = {
  success: msg('Success', '成功'),
  business_error: msg('Tool error', '业务错误'),
  system_error: msg('System error', '系统错误'),
  timeout: msg('Timed out', '超时'),
  running: msg('Running', '进行中'),
} as const satisfies Record<CallStatus, Message>

export const sourceNames = {
  key: msg('MCP key', 'MCP Key'),
  oauth: msg('OAuth', 'OAuth'),
  api: msg('Open API', '开放 API'),
  console: msg('Console', '控制台'),
  stdio: msg('stdio', 'stdio'),
} as const satisfies Record<CallSource, Message>
