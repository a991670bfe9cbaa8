import { msg } from '@/lib/shared/i18n'

export const upstreamsConsole = {
  title: msg('Other MCP servers', '上游 MCP 服务'),
  intro: msg(
    'Put other servers behind your one address. Their tools get the same switches, limits and records as ours.',
    '把其他服务接到同一个地址之后，它们的工具同样受开关、限频和调用记录管理。',
  ),
  add: msg('Add a server', '添加服务'),
  added: msg(
    'Added. Its tools are off until you switch them on for a key.',
    '已添加。在 Key 上开启之前，其工具均为关闭。',
  ),
  none: msg('No servers yet', '还没有上游服务'),
  noneHint: msg(
    'Add an MCP server, or an API that has an OpenAPI document.',
    '添加一个 MCP 服务，或带 OpenAPI 文档的接口。',
  ),
  kind: msg('Kind', '类型'),
  address: msg('Address', '地址'),
  tools: msg('Tools', '工具'),
  latency: msg('Latency', '延迟'),
  checked: msg('Checked', '检查时间'),
  healthy: msg('Healthy', '正常'),
  unreachable: msg('Failing', '异常'),
  withheldCount: msg('{count} withheld', '{count} 个待确认'),
  stillListed: msg(
    'Its tools stay listed, and their calls fail until it answers again.',
    '其工具仍会列出，恢复之前调用会失败。',
  ),
  nameHint: msg(
    'Letters, digits and hyphens, fixed once added. Tools are listed as {name}__tool.',
    '英文字母、数字或连字符，之后不能修改。工具会列为 {name}__tool。',
  ),
  baseUrl: msg('The API’s base address', '接口的基础地址'),
  newUrl: msg('New address', '新地址'),
  newUrlHint: msg(
    'Leave it empty to keep the address. Another origin clears the saved headers.',
    '留空则不变。更换域名或端口会清除已保存的请求头。',
  ),
  headers: msg('Secret headers', '保密请求头'),
  headersHint: msg(
    'One “Name: value” a line. They are encrypted and never shown again.',
    '每行一个「名称: 值」，加密保存，之后不再显示。',
  ),
  variables: msg('Environment variables', '环境变量'),
  variablesHint: msg(
    'One NAME=value a line. They are encrypted and never shown again.',
    '每行一个 NAME=value，加密保存，之后不再显示。',
  ),
  keepSecrets: msg('Leave it empty to keep the saved ones.', '留空则沿用已保存的值。'),
  badLine: msg(
    'Line {line} needs a name, then {separator}, then a value',
    '第 {line} 行须为「名称{separator}值」的形式',
  ),
  command: msg('Program', '程序'),
  commandHint: msg(
    'It runs on this server, as the same user as Gatehouse, without a shell.',
    '以 Gatehouse 的系统用户在本服务器上运行，不经过 shell。',
  ),
  args: msg('Arguments, one a line', '参数（每行一个）'),
  document: msg('OpenAPI document', 'OpenAPI 文档'),
  documentHint: msg('Its address, or its whole text in JSON or YAML.', '文档地址，或完整的 JSON / YAML 内容。'),
  readDocument: msg('Read the document', '读取文档'),
  operations: msg('Operations that become tools', '作为工具的操作'),
  chooseOperations: msg('Read the document, then choose at least one operation.', '请先读取文档，并至少选择一个操作。'),
  keepOperations: msg(
    'To change the operations, give the document again and choose all that you want.',
    '如需调整操作，请重新提供文档并勾选全部需要的操作。',
  ),
  roles: msg('Roles that may use it', '可使用的角色'),
  rolesHint: msg(
    'This limits OAuth, personal keys and the playground. A shared key needs only its switches.',
    '适用于 OAuth、个人 Key 和工具调试；共用 Key 只看自身的开关。',
  ),
  editTitle: msg('Edit {name}', '编辑 {name}'),
  refresh: msg('Refresh now', '立即刷新'),
  refreshed: msg('{added} new, {changed} changed, {gone} gone', '新增 {added} 个，变更 {changed} 个，移除 {gone} 个'),
  removeTitle: msg('Remove {name}?', '移除 {name}？'),
  removeLoses: msg(
    'Its tools disappear from every key, with their switches and its saved secrets. Call records stay.',
    '其工具、各 Key 上的开关和已保存的密钥都会被删除，调用记录保留。',
  ),
  switchOn: msg('Switch them on for a key', '在 Key 上开启'),
  onFor: msg(
    '{count, plural, =0 {Off for every key} one {On for # key} other {On for # keys}}',
    '{count, plural, =0 {所有 Key 均未开启} other {# 个 Key 已开启}}',
  ),
  withheld: msg('Withheld', '待确认'),
  review: msg('Review the change', '查看变更'),
  reviewHint: msg(
    'Models follow what a description says. Accept only a change that you would have written.',
    '模型会照着描述行事，请只接受你认可的变更。',
  ),
  before: msg('Accepted', '已确认的版本'),
  after: msg('Offered now', '当前提供的版本'),
  accept: msg('Accept the change', '接受变更'),
  risky: msg('Some clients refuse a tool list that uses {keywords}.', '部分客户端会拒绝含有 {keywords} 的工具列表。'),
  needsTasks: msg(
    'It runs only as an MCP task, so its calls will fail.',
    '该工具只能以 MCP 任务方式运行，调用会失败。',
  ),
}

export const upstreamKinds = {
  mcp: msg('MCP over HTTP', 'MCP（HTTP）'),
  openapi: msg('OpenAPI', 'OpenAPI'),
  stdio: msg('Command (stdio)', '本机命令（stdio）'),
}
