import { msg } from '@/lib/shared/i18n'

export const oauthTexts = {
  title: msg('OAuth access', 'OAuth 授权接入'),
  intro: msg(
    'Employees connect Claude, ChatGPT, Gemini and other clients by signing in, without a key. Each gets the tools of the OAuth key that their role allows.',
    '员工登录即可连接 Claude、ChatGPT、Gemini 等客户端，无需 Key。每人可用的工具是 OAuth 接入 Key 与其角色权限的交集。',
  ),
  allow: msg('Let employees connect', '允许员工授权接入'),
  allowHint: msg(
    'Switching off pauses every connection until you switch on again.',
    '关闭后所有授权暂停，重新开启即恢复。',
  ),
  key: msg('OAuth key', 'OAuth 接入 Key'),
  keyHint: msg(
    'Its switches decide the tools, and all employees share its rate. Changing it keeps their connections.',
    '它的工具开关决定可用工具，所有员工共用它的调用频率。更换 Key 不影响已有授权。',
  ),
  newKey: msg('A new key with the default tools', '新建一个使用默认工具的 Key'),
  newKeyName: msg('Employees (OAuth)', '员工 OAuth 接入'),
  editKey: msg('Change its tools', '调整工具'),
  address: msg('Address for employees', '给员工的服务地址'),
  tools: msg(
    '{count, plural, =0 {No tools are} one {# tool is} other {# tools are}} switched on; a role may allow fewer',
    '已开启 {count} 个工具，员工实际可用的还受角色限制',
  ),
  allPaused: msg('Every connection is paused', '所有授权已暂停'),

  addressCheck: msg('Public address', '公网地址检查'),
  addressCheckHint: msg('Whether hosted clients could use {url}.', '托管客户端能否使用 {url}。'),
  addressFine: msg(
    'Nothing is wrong as seen from this browser. Your firewall must also let the clients’ servers in.',
    '从当前浏览器看未发现问题。防火墙还须放行客户端服务器的访问。',
  ),
  localClientsFine: msg(
    'Clients on this machine, such as Claude Code and Cursor, can use a localhost address as it is.',
    '本机上的 Claude Code、Cursor 等客户端可以直接使用 localhost 地址。',
  ),

  grants: msg('Connections', '授权记录'),
  searchGrants: msg('Member or client', '员工或客户端'),
  member: msg('Member', '员工'),
  client: msg('Client', '客户端'),
  callback: msg('Callback', '回调地址'),
  connected: msg('Connected', '授权时间'),
  lastUse: msg('Last used', '最近使用'),
  active: msg('Active', '正常'),
  paused: msg('Paused', '已暂停'),
  noGrants: msg('Nobody has connected yet', '还没有员工授权'),
  noGrantsHint: msg(
    'Switch OAuth on, then give employees the address that it shows.',
    '开启 OAuth 后，把显示的服务地址发给员工即可。',
  ),
  revoke: msg('Revoke', '撤销'),
  disconnect: msg('Disconnect', '断开'),
  endTitle: msg('{action} “{client}”?', '{action}「{client}」？'),
  endLoses: msg(
    'It stops working at once, and {member} must authorize it again to use it.',
    '该客户端会立即失效，{member} 须重新授权才能继续使用。',
  ),
  ended: msg('Disconnected', '已断开'),

  clients: msg('Clients registered by hand', '手动登记的客户端'),
  addClient: msg('Register a client', '登记客户端'),
  noClients: msg('Most clients register themselves', '大多数客户端会自动注册'),
  noClientsHint: msg(
    'Register one here only if it asks you for a client ID.',
    '只有当客户端要求填写客户端 ID 时，才需要在这里登记。',
  ),
  clientId: msg('Client ID', '客户端 ID'),
  clientSecret: msg('Client secret', '客户端密钥'),
  callbacksHint: msg(
    'One a line: https or loopback addresses, exactly as the client gives them.',
    '每行一个，须为 https 或本机回环地址，并与客户端给出的完全一致。',
  ),
  withSecret: msg('Issue a client secret', '签发客户端密钥'),
  withSecretHint: msg('Leave it off for an app that runs on people’s own devices.', '运行在个人设备上的应用无需密钥。'),
  deleteClientLoses: msg('Every connection through it ends at once.', '通过它建立的所有授权会立即失效。'),
}
