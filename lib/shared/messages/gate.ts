import { msg } from '@/lib/shared/i18n'

export const gateMessages = {
  methodNotAllowed: msg('This address takes only {methods}', '该地址只接受 {methods}'),
  noSuchAddress: msg('There is nothing at this address', '地址不存在'),
  addressRateLimited: msg('Too many requests. Try again later', '请求过于频繁，请稍后再试'),
  originNotAllowed: msg('This web origin is not allowed', '请求来源不在白名单内'),
  bodyTooLarge: msg('The request body is over {megabytes} MB', '请求体超过 {megabytes}MB 上限'),
  notJson: msg('The request body is not valid JSON', '请求体不是合法的 JSON'),
  notAnObject: msg('The request body must be a JSON object', '请求体须为 JSON 对象'),
  tooDeep: msg('The request is nested more than {depth} deep', '请求嵌套超过 {depth} 层'),
  noBatches: msg(
    'Send one JSON-RPC message: batches are not supported',
    '不支持 JSON-RPC 批量数组，请每次发送一条消息',
  ),
  notJsonRpc: msg('The request body is not a JSON-RPC 2.0 message', '请求体不是合法的 JSON-RPC 2.0 消息'),

  credentialMissing: msg(
    'Send a key as "Authorization: Bearer sk-…", or connect by OAuth',
    '缺少凭据：请使用 Authorization: Bearer sk-… 传递 Key，或通过 OAuth 授权接入',
  ),
  keyInvalid: msg('The key or the company code is not valid', 'API Key 或企业代码无效'),
  keyRevoked: msg('This key has been revoked', '该 Key 已吊销'),
  keyExpired: msg('This key has expired', '该 Key 已过期'),
  keyHolderInactive: msg(
    "This personal key's member is suspended or may no longer connect AI clients",
    '该个人 Key 所属的成员已停用，或不再具备「MCP 个人授权」权限',
  ),
  companyCodeMissing: msg(
    'Give the company code in customer_code or X-Customer-Code',
    '缺少企业代码：请通过 customer_code 参数或 X-Customer-Code 请求头传递',
  ),
  companyCodesDiffer: msg('The company code was given twice, differently', '两处给出的企业代码不一致'),
  grantInvalid: msg(
    'The authorization has ended or is paused. Connect again in your AI assistant',
    '授权已失效或暂停，请在 AI 助手中重新连接',
  ),
  signInRequired: msg('Sign in to continue', '请先登录'),
  companySuspended: msg('This company is suspended', '企业已停用'),
  planExpired: msg("The company's plan has expired", '企业套餐已过期'),
  planWithoutMcp: msg("The company's plan does not include MCP", '当前套餐不支持 MCP 接入'),
  keyWithoutMcp: msg('This key is not authorized for MCP access', '该 Key 未授权 MCP 接入'),
  keyRateLimited: msg(
    'This key is over its limit of {limit} calls a minute. Retry in {seconds} s',
    '该 Key 调用频率超过每分钟 {limit} 次，请 {seconds} 秒后重试',
  ),

  unknownTool: msg('Unknown tool: {name}', '工具不存在：{name}'),
  invalidField: msg('Invalid {field}: {problem}', '参数不合法：{field}（{problem}）'),
  invalidInput: msg('Invalid input: {problem}', '参数不合法：{problem}'),
  nulCharacter: msg('text cannot hold the NUL character', '文本不能包含 NUL 字符'),
  toolNotInPlan: msg('The current plan does not include this tool', '当前套餐不支持该工具'),
  capabilityMissing: msg('This key is not authorized for this capability', '该 Key 未授权此能力'),
  toolOff: msg('This tool is switched off', '该工具已关闭'),
  toolOffline: msg('This tool is unavailable for now', '该工具暂不可用'),
  toolForbidden: msg('You lack the permission that this tool needs', '你没有使用该工具所需的权限'),
  outOfPoints: msg('Not enough skill points', '技能点余额不足'),
  timedOut: msg('The call timed out. Try again later', '处理超时，请稍后重试'),
  timedOutUnconfirmed: msg(
    'The call timed out and its result is unconfirmed. Check whether it took effect before you retry',
    '处理超时，结果未确认；请先核实是否已生效，不要直接重试',
  ),
  ranUnrecorded: msg(
    'The database is unavailable, so the result is unconfirmed. Check whether the call took effect before you retry',
    '数据库暂时不可用，结果未确认；请先核实是否已生效，不要直接重试',
  ),
  unexpected: msg('The service had a problem. Try again later', '服务暂时异常，请稍后重试'),
  databaseDown: msg('The database is unavailable. Try again shortly', '数据库暂时不可用，请稍后重试'),

  forbidden: msg('You lack the permission for this', '你没有执行该操作的权限'),
  notFound: msg('Not found. It may have been deleted', '记录不存在，可能已被删除'),
}
