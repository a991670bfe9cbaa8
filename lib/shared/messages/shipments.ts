import { msg } from '@/lib/shared/i18n'

export const connectorText = {
  dotSegment: msg('A value of only dots cannot go into an address', '仅由点组成的值不能用于地址'),
  badAddress: msg(
    'Give an http or https address with no user name, and put placeholders only after the host',
    '请填写 http 或 https 地址，不要包含用户名，占位符只能出现在主机名之后',
  ),
  unknownPlaceholder: msg('Unknown placeholder {name}. Use: {names}', '未知的占位符 {name}，可用：{names}'),
  noPlaceholder: msg('The address or body must use one of: {names}', '地址或请求体须至少使用一个占位符：{names}'),
  badBody: msg('The request body is not valid JSON', '请求体不是有效的 JSON'),
}
