import { msg } from '@/lib/shared/i18n'

export const rateSourceNames = {
  ecb: msg('European Central Bank reference rate', '欧洲央行参考汇率'),
  cfets: msg('CFETS central parity', '外汇交易中心人民币中间价'),
  company: msg("The company's own rate", '企业自定汇率'),
  customs: msg('Customs rate entered by the company', '企业录入的海关汇率'),
  sample: msg('Sample data', '示例数据'),
}

export const rateFields = {
  source: msg('Source', '来源'),
  date: msg('Date', '日期'),
  base: msg('Currency', '币种'),
  quote: msg('Quoted in', '报价币种'),
  unit: msg('Unit', '单位'),
  rate: msg('Rate', '汇率'),
}

export const ratesText = {
  kind: msg('Exchange rates', '汇率'),
  toolTitle: msg('Look up an exchange rate', '汇率查询'),
  toolDescription: msg(
    "Converts an amount between two currencies at the market rate, China's monthly customs rate or the company's own rate, today or on a past date. Says which source and day the rate is from. Free.",
    '按市场汇率、海关月度计征汇率或企业自定汇率换算两种货币，可查当日或历史日期，并注明来源与汇率日期。免费。',
  ),
  currencyParameter: msg(
    'The currency to convert from, by code or name: USD, euro',
    '原币种，代码或名称：USD、美元、美金',
  ),
  toParameter: msg('The currency to convert to', '目标币种'),
  amountParameter: msg('The amount in the first currency', '原币金额'),
  dateParameter: msg('YYYY-MM-DD; today if left out', 'YYYY-MM-DD，默认为今天'),
  kindParameter: msg(
    "market: CFETS or ECB. customs: the rate for declarations in the date's month. company: the company's own",
    'market：中间价或欧洲央行汇率；customs：该日期所在月份的海关计征汇率；company：企业自定汇率',
  ),

  answer: msg(
    '{amount} {from} = {converted} {to}\nRate: 1 {from} = {rate} {to}\nSource: {source}, {date} ({published})',
    '{amount} {from} = {converted} {to}\n汇率：1 {from} = {rate} {to}\n来源：{source}，{date}（{published}）',
  ),
  sample: msg('Sample data, not a real rate.', '示例数据，并非真实汇率。'),
  stale: msg(
    'Out of date: the latest rate on or before {asked} is from {date}, {days, number} days earlier.',
    '汇率已过时：{asked} 及之前最近的汇率是 {date} 的，相隔 {days, number} 天。',
  ),
  earlier: msg(
    'There is no rate for {asked}, so this is the latest earlier one, from {date}.',
    '{asked} 没有汇率，已采用此前最近的 {date} 的汇率。',
  ),
  customsMonth: msg(
    'This is the customs rate for {month}: the central parity of {date}.',
    '此为 {month} 的海关计征汇率，即 {date} 的中间价。',
  ),
  noMarketRate: msg(
    'There is no market rate for {from}/{to} on or before {date}. In the console, open Exchange rates and turn on {needs} or import its history: {url}',
    '没有 {date} 及之前的 {from}/{to} 市场汇率。请在控制台「汇率」开启 {needs} 数据源或导入历史汇率：{url}',
  ),
  onlyCompanyRate: msg(
    'There is no market rate for {from}/{to} on or before {date}, but the company has its own: ask with kind "company". For market rates, turn on {needs} in the console: {url}',
    '没有 {date} 及之前的 {from}/{to} 市场汇率，但有企业自定汇率，可用 kind "company" 查询。如需市场汇率，请在控制台「汇率」开启 {needs} 数据源：{url}',
  ),
  noCompanyRate: msg(
    'The company has no rate of its own for {from}/{to} on or before {date}. Add one in the console under Exchange rates: {url}',
    '没有 {date} 及之前的 {from}/{to} 企业自定汇率。请在控制台「汇率」中添加：{url}',
  ),
  noCustomsRate: msg(
    "The customs rate for {month} is the CFETS central parity of {date}, and there is none for {from}/{to} on that day. In the console under Exchange rates, import that day, mark it as a holiday if the market was shut, or enter the month''s customs rate: {url}",
    '{month} 的海关计征汇率取 {date} 的人民币中间价，但没有该日 {from}/{to} 的数据。请在控制台「汇率」导入该日中间价、将该日标记为休市日，或直接录入当月海关汇率：{url}',
  ),
  customsNotFixed: msg(
    'The customs rate for {month} will not be fixed until {date}',
    '{month} 的海关计征汇率要到 {date} 才能确定',
  ),

  sameCurrency: msg(
    'Both currencies are {code}. Name the other one in `to`',
    '参数不合法：两个币种都是 {code}，请用 to 指定另一币种',
  ),
  unknownCurrency: msg(
    'Unknown currency "{text}". Give a code such as USD, or a name such as US dollar',
    '参数不合法：无法识别币种「{text}」，请使用 USD 等代码或「美元」等名称',
  ),
  ambiguousCurrency: msg(
    '"{text}" could be several currencies. Give one of: {codes}',
    '参数不合法：「{text}」可能指多种货币，请指明：{codes}',
  ),
  badDate: msg(
    '"{text}" is not a date. Write it as 2027-01-31',
    '参数不合法：「{text}」不是有效日期，请写成 2027-01-31',
  ),
  notPositive: msg('A rate must be above zero', '汇率必须大于 0'),
  perHundred: msg(
    'One {base} cannot cost {rate} CNY. If the rate is for 100 units, write 100{base} or give a unit of 100',
    '1 {base} 不可能兑 {rate} 元人民币。如为每 100 外币的牌价，请写成 100{base} 或将单位设为 100',
  ),
  onePair: msg('A rate needs two different currencies', '汇率须涉及两种不同的货币'),
  needsPivot: msg('Rates from {source} are always against {pivot}', '{source} 的汇率必须是对 {pivot} 的'),
  customsDate: msg(
    'Date a customs rate with the month in which it applies, such as 2027-01',
    '海关汇率的日期请填写适用月份，如 2027-01',
  ),
  badEcbXml: msg('The XML is incomplete or malformed: {cause}', 'XML 不完整或格式有误：{cause}'),
  noEcbRates: msg('The XML holds no ECB reference rates', '该 XML 中没有欧洲央行参考汇率'),
  badCfetsJson: msg(
    'This is not a successful CFETS central parity reply: {field} is missing or wrong',
    '这不是有效的外汇交易中心中间价数据：{field} 缺失或有误',
  ),
  feedStatus: msg('The source answered with HTTP {status}', '数据源返回 HTTP {status}'),
}
