import { msg } from '@/lib/shared/i18n'
import { gateMessages } from './gate'

export const consentMessages = {
  signInTitle: msg('Sign in to connect', '登录以授权'),
  signInIntro: msg(
    '“{client}” ({host}) asks to use your company’s tools. Sign in with your console account.',
    '「{client}」（{host}）请求使用你所在企业的工具。请用控制台账号登录。',
  ),

  consentTitle: msg('Let “{client}” act for you?', '允许「{client}」以你的身份调用工具？'),
  ownClaim: msg(
    'The name is the client’s own claim. Allow it only if you started this connection yourself.',
    '该名称由客户端自行声明，未经核实。请仅在你本人发起连接时同意。',
  ),
  publishedAt: msg('Its details are published at {host}.', '其资料发布于 {host}。'),
  registeredByAdmin: msg('An admin of your company registered this client.', '该客户端由本企业管理员登记。'),
  returnsToSite: msg('Access goes to {host}.', '授权将交给 {host}。'),
  returnsToDevice: msg('Access goes to an app on this device ({host}).', '授权将交给本机上的应用（{host}）。'),
  tools: msg(
    'It will be able to use {count, plural, one {this tool} other {these # tools}}',
    '本次可用工具（{count} 个）',
  ),
  noTools: msg(
    'You have no tools at present. The client will get them once an admin switches them on.',
    '你目前没有可用的工具；管理员开启后即可使用。',
  ),
  write: msg('Changes data', '写入数据'),
  external: msg('Acts outside', '对外操作'),
  afterwards: msg(
    'Calls are recorded under your name, and the list follows your permissions. You can disconnect at any time, under My account in the console.',
    '调用会记在你的名下，可用工具随你的权限变化。你可以随时在控制台「我的账号」中断开。',
  ),
  approve: msg('Allow', '同意授权'),
  deny: msg('Deny', '拒绝'),
  signedInAs: msg('Signed in as {name} ({company}).', '当前账号：{name}（{company}）。'),
  otherAccount: msg('Use another account', '切换账号'),

  blockedTitle: msg('You cannot connect yet', '暂时无法授权'),
  backToClient: msg('Back to the AI assistant', '返回 AI 助手'),
  otherCompanysClient: msg('This client was registered for another company', '该客户端是为其他企业登记的'),

  invalidTitle: msg('Invalid authorization request', '授权请求无效'),
  invalid: msg(
    'This authorization link has expired or comes from a source that is not trusted. Go back to your AI assistant and add the connector again.',
    '该授权链接已失效或来源不受信任，请回到 AI 助手重新添加连接器。',
  ),
  handledTitle: msg('Authorization request already handled', '授权请求已被处理'),
  handledElsewhere: msg(
    'This request was handled in another browser. Go on in the browser where you started it. If you just opened it in your AI assistant’s built-in window, start the authorization again from the assistant.',
    '该授权请求已在另一个浏览器中处理。请回到发起授权的浏览器继续；若你刚在 AI 助手的内置窗口里打开过，请在 AI 助手中重新发起授权。',
  ),
  handledHere: msg(
    'You have already answered this request. Go back to your AI assistant.',
    '你已处理过该授权请求，请回到 AI 助手继续。',
  ),
  cookieHint: msg(
    'If this page keeps coming back, check that the browser accepts cookies, and open the link in your system’s browser.',
    '若反复出现此页面，请确认浏览器没有禁用 Cookie，并在系统浏览器中打开授权链接。',
  ),
  troubleTitle: msg('Please try again later', '请稍后再试'),
}

const keyUnusable = msg(
  'The company’s OAuth key has been revoked, has expired or has no MCP access. An admin must choose another',
  'OAuth 接入 Key 已吊销、已过期或未授权 MCP 接入，请管理员更换',
)

/** By the name of the gate's check that fails. */
export const pauseCauses = {
  member: msg(
    'The account is suspended, or its role lacks the permission “Connect their own AI clients”',
    '账号已停用，或其角色没有「MCP 个人授权」权限',
  ),
  oauth: msg('An admin has not switched OAuth access on for this company', '企业管理员尚未开启「OAuth 授权接入」'),
  notRevoked: keyUnusable,
  notExpired: keyUnusable,
  holder: keyUnusable,
  keyHasMcp: keyUnusable,
  company: gateMessages.companySuspended,
  planCurrent: gateMessages.planExpired,
  planHasMcp: gateMessages.planWithoutMcp,
}
