import { msg } from '@/lib/shared/i18n'

export const shortSourceNames = {
  ecb: msg('ECB', '欧洲央行'),
  cfets: msg('CFETS', '中间价'),
  company: msg('Company', '企业自定'),
  customs: msg('Customs', '海关'),
  sample: msg('Sample', '示例'),
}

export const ratesConsole = {
  title: msg('Exchange rates', '汇率'),
  intro: msg(
    'Market, customs and company rates. AI clients convert with them through query_exchange_rate.',
    '市场汇率、海关汇率和企业自定汇率。AI 客户端通过 query_exchange_rate 换算。',
  ),
  none: msg('No rates yet', '还没有汇率'),
  noneHint: msg('Turn on a source above, import a file or add a rate.', '请开启上方的数据源、导入文件或手动添加汇率。'),
  sample: msg(
    'These rates are made-up samples. They are ignored as soon as there is a real one.',
    '以下汇率均为虚构的示例，有真实汇率后将不再使用。',
  ),
  latest: msg('Latest rates', '最新汇率'),
  pair: msg('Pair', '货币对'),
  age: msg('Age', '距今'),
  ageDays: msg('{days, plural, =0 {Today} one {# day} other {# days}}', '{days, plural, =0 {今天} other {# 天}}'),
  period: msg('Period', '时间范围'),
  history: msg('History', '历史汇率'),
  deleteRate: msg('Delete the rate of {date}', '删除 {date} 的汇率'),
  deletePair: msg('Delete all of them', '删除全部历史'),
  pairLoses: msg(
    '{days, plural, one {The one rate} other {All # rates}} of {pair} from this source will be lost.',
    '该来源的 {pair} 共 {days, number} 条汇率将被删除。',
  ),
  rateLoses: msg('Lookups for that day will no longer find {rate}.', '删除后，查询该日将不再得到 {rate}。'),

  ecbHint: msg(
    'About 30 currencies against the euro, on working days. Turning it on fetches the last 90 days.',
    '约 30 种货币对欧元的汇率，工作日发布。开启时会获取最近 90 天。',
  ),
  cfetsHint: msg(
    'The yuan central parity, which also sets the customs rate. The feed holds one day, so import earlier ones.',
    '人民币中间价，也是海关汇率的依据。数据源只提供当日数据，历史数据请导入。',
  ),
  hourly: msg('Refresh {source} every hour', '{source}：每小时更新'),
  checked: msg('Last checked:', '上次检查：'),
  refresh: msg('Refresh now', '立即更新'),
  refreshed: msg('The rates are up to date', '汇率已更新'),

  add: msg('Add rate', '添加汇率'),
  addHint: msg('It replaces the rate that this pair has on that date.', '如该货币对在该日期已有汇率，将被替换。'),
  month: msg('Month in which it applies', '适用月份'),
  monthHint: msg('Such as 2027-01', '如 2027-01'),

  customs: msg('Customs rate and holidays', '海关汇率与休市日'),
  customsHint: msg(
    'A month’s customs rate is the central parity of the previous month’s third Wednesday, or of the next trading day. This month’s is that of {date}.',
    '海关计征汇率取上月第三个星期三的中间价，该日休市则顺延至下一交易日。本月取 {date} 的中间价。',
  ),
  markHoliday: msg('Mark a holiday', '标记休市日'),
  holidayHint: msg('A weekday on which no central parity was published.', '未发布中间价的工作日。'),
  unmark: msg('Unmark {date}', '取消标记 {date}'),
  noHolidays: msg('No holidays are marked.', '尚未标记休市日。'),
}
