import { msg } from '@/lib/shared/i18n'

export const upstreamMessages = {
  badName: msg(
    'use 1 to 24 letters, digits or hyphens, starting with a letter',
    '须为 1～24 位字母、数字或连字符，且以字母开头',
  ),
  badHeader: msg('a header needs a plain name and a value on one line', '请求头名称须为普通字符，且值不能换行'),
  nameTaken: msg('There is already a server named {name}', '已存在名为 {name} 的上游服务'),
  tooManyUpstreams: msg('A company can have at most {limit} servers', '每个企业最多接入 {limit} 个上游服务'),
  operatorOnly: msg('Only the operator can have the server run a command', '只有平台运营者可以接入本机命令'),
  tooManyTools: msg(
    '{name} offers {count} tools; the limit is {limit}',
    '{name} 提供了 {count} 个工具，超过上限 {limit}',
  ),
  hugeDefinition: msg(
    'The definition of {tool} is over {limit} KB or nested too deep',
    '工具 {tool} 的定义超过 {limit} KB 或嵌套过深',
  ),
  withheld: msg(
    "This tool's definition has changed, and it is withheld until an admin accepts the change",
    '该工具的定义已变更，管理员确认前暂停使用',
  ),
  changedAgain: msg('The definition has changed again. Look at the new difference', '定义再次发生变化，请重新查看差异'),
  busy: msg(
    '{name} already has {limit} calls in progress. Try again later',
    '{name} 已有 {limit} 个调用在处理中，请稍后重试',
  ),
  tooManyCommands: msg(
    '{limit} commands are already running. Try again later',
    '已有 {limit} 个本机命令在运行，请稍后重试',
  ),
  cannotConnect: msg('Could not connect to {name}: {detail}', '无法连接 {name}：{detail}'),
  commandFailed: msg(
    'Could not connect to {name}: {detail}. Its command runs in the temporary folder, so give full paths; run it by hand to see what it prints',
    '无法连接 {name}：{detail}。命令在临时目录中运行，请使用完整路径；可手动运行该命令查看输出',
  ),
  credentialsRefused: msg(
    '{name} refused the credentials ({detail}). An admin should check its secret headers. A server that needs OAuth cannot be used',
    '{name} 拒绝了凭据（{detail}）。请管理员检查保密请求头；不支持要求 OAuth 的服务',
  ),
  notMcpAddress: msg(
    '{name} has no MCP endpoint at that address ({detail}). Give its Streamable HTTP address, which often ends in /mcp. An SSE address does not work',
    '{name} 的该地址不是 MCP 端点（{detail}）。请填写 Streamable HTTP 地址（通常以 /mcp 结尾），不支持 SSE 地址',
  ),
  failed: msg(
    '{name} failed: {detail}. The call was not repeated, and may have taken effect',
    '{name} 调用失败：{detail}。未自动重试，调用可能已生效',
  ),
  refusedCall: msg('{name} refused the call: {detail}', '{name} 拒绝了调用：{detail}'),
  needsClient: msg(
    'This tool needs sampling, elicitation or roots from the client, which Gatehouse does not relay',
    '该工具需要客户端提供 sampling、elicitation 或 roots 能力，Gatehouse 不转发这些请求',
  ),
  needsTasks: msg(
    'This tool runs only as an MCP task, which Gatehouse does not relay',
    '该工具只能以 MCP 任务（tasks）方式运行，Gatehouse 不支持转发',
  ),

  notOpenApi: msg(
    'This is not an OpenAPI 3 document in JSON or YAML: {detail}',
    '这不是 JSON 或 YAML 格式的 OpenAPI 3 文档：{detail}',
  ),
  documentNeeded: msg('Give the address of an OpenAPI document, or its text', '请提供 OpenAPI 文档的地址或内容'),
  documentStatus: msg('The OpenAPI document answered HTTP {status}', '获取 OpenAPI 文档时返回 HTTP {status}'),
  unknownOperations: msg('The document has no usable operation named {names}', '文档中没有可用的操作 {names}'),
  unsupportedBody: msg('Its body is neither JSON nor a form', '其请求体既不是 JSON 也不是表单'),
  unusableReference: msg(
    'Its schemas refer outside the document, or are too large',
    '其 schema 引用了文档之外的内容，或体积过大',
  ),
  missingParameter: msg('{name} is required', '缺少参数 {name}'),
  badPathValue: msg('{name} cannot be empty or a dot segment', '{name} 不能为空，也不能是 . 或 .. 路径段'),
}
