import { msg } from '@/lib/shared/i18n'

export const ratesText = {
  unknownCurrency: msg(
    'Unknown currency "{text}". Give a code such as USD, or a name such as US dollar',
    '参数不合法：无法识别币种「{text}」，请使用 USD 等代码或「美元」等名称',
  ),
  ambiguousCurrency: msg(
    '"{text}" could be several currencies. Give one of: {codes}',
    '参数不合法：「{text}」可能指多种货币，请指明：{codes}',
  ),
  badEcbXml: msg('The XML is incomplete or malformed: {cause}', 'XML 不完整或格式有误：{cause}'),
  noEcbRates: msg('The XML holds no ECB reference rates', '该 XML 中没有欧洲央行参考汇率'),
  badCfetsJson: msg(
    'This is not a successful CFETS central parity reply: {field} is missing or wrong',
    '这不是有效的外汇交易中心中间价数据：{field} 缺失或有误',
  ),
}
