import { msg } from '@/lib/shared/i18n'

export const overviewMessages = {
  title: msg('Overview', '概览'),
  intro: msg('How the company’s AI clients use its tools.', '企业的 AI 客户端调用工具的情况。'),
  period: msg('Period', '时间范围'),
  day: msg('24 hours', '24 小时'),
  days: msg('{days} days', '{days} 天'),
  calls: msg('Calls', '调用次数'),
  errors: msg('Errors', '错误'),
  noError: msg('Without error', '无错误'),
  errorShare: msg('{share} of calls', '占 {share}'),
  latency: msg('Latency', '耗时'),
  mean: msg('Mean latency', '平均耗时'),
  slowest: msg('Slowest', '最长耗时'),
  slowestWas: msg('Slowest: {duration}', '最长 {duration}'),
  pointsSpent: msg('Skill points: {points, number}', '技能点 {points, number}'),
  toolsUsed: msg('{count, plural, one {# tool} other {# tools}}', '涉及 {count, number} 个工具'),
  byTool: msg('By tool', '按工具'),
  byKey: msg('By key', '按 Key'),
  showAll: msg('Show all {count, number}', '显示全部 {count, number} 项'),
  noKey: msg('No key (console, stdio)', '未使用 Key（控制台、stdio）'),
  quiet: msg('No calls in this period', '该时间范围内没有调用'),
  quietHint: msg(
    'Connect an AI client, or run a tool in the playground.',
    '接入 AI 客户端，或在「工具调试」中运行一个工具。',
  ),
  limitedTitle: msg('Valid callers ran into the limit for one address', '有效调用触发了来源 IP 频率限制'),
  limited: msg(
    'At {time}, {address} sent over {limit, number} requests a minute. If an office shares that address, raise GATEHOUSE_IP_RATE_LIMIT; if it is your proxy, set GATEHOUSE_TRUST_PROXY.',
    '{time}，{address} 每分钟请求超过 {limit, number} 次。若整个办公室共用该地址，请调高 GATEHOUSE_IP_RATE_LIMIT；若它是反向代理，请设置 GATEHOUSE_TRUST_PROXY。',
  ),
  sample: msg(
    'This company has sample data. Real data of the same kind takes its place.',
    '当前企业含有示例数据，导入同类真实数据后将不再使用。',
  ),
} as const
