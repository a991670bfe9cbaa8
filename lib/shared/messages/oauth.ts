import { msg } from '@/lib/shared/i18n'

export const oauthMessages = {
  keyNeeded: msg('Choose the key whose tools employees will get', '请先指定一个 OAuth 接入 Key'),
  keyIsPersonal: msg(
    'A personal key cannot be the OAuth key. Choose a shared one',
    '个人 Key 不能用作 OAuth 接入 Key，请选择共用 Key',
  ),
  badCallback: msg(
    '{address} cannot be a callback: use https or a loopback address, without a fragment',
    '{address} 不能用作回调地址：只允许 https 或本机回环地址，且不能带 # 片段',
  ),
}

export const addressProblems = {
  private: {
    problem: msg(
      '{url} can be reached only from this machine or its network. Claude, ChatGPT and Gemini connect from their own servers.',
      '{url} 只能从本机或内网访问，而 Claude、ChatGPT、Gemini 是从它们自己的服务器发起连接的。',
    ),
    fix: msg(
      'Put Gatehouse behind a reverse proxy or tunnel with a public https address, set GATEHOUSE_URL to that address, and restart.',
      '请通过带公网域名和 https 的反向代理或隧道发布 Gatehouse，把 GATEHOUSE_URL 设为该地址后重启。',
    ),
  },
  plainHttp: {
    problem: msg(
      '{url} is plain http. Hosted clients refuse it, and passwords and tokens would travel unencrypted.',
      '{url} 使用明文 http：托管客户端会拒绝连接，密码与令牌也不会加密传输。',
    ),
    fix: msg(
      'Let the reverse proxy serve https with a publicly trusted certificate, and start GATEHOUSE_URL with https://.',
      '请让反向代理使用受信任的证书提供 https，并把 GATEHOUSE_URL 改为 https:// 开头。',
    ),
  },
  otherOrigin: {
    problem: msg(
      'You opened the console at {origin}, but clients are sent to {url} to authorize.',
      '你通过 {origin} 打开控制台，但客户端会被引导到 {url} 授权。',
    ),
    fix: msg(
      'If {origin} is the address that employees use, set GATEHOUSE_URL={origin} and restart. If not, open this page at {url} to check that address.',
      '若员工使用的地址是 {origin}，请设置 GATEHOUSE_URL={origin} 后重启；否则请通过 {url} 打开本页再检查。',
    ),
  },
  untrustedProxy: {
    problem: msg(
      'Requests come through a proxy at {address} that is not trusted, so all clients look like that one address and share its rate limits.',
      '请求经由未被信任的代理 {address} 转发，所有客户端都会被视为这一个地址，共用它的频率上限。',
    ),
    fix: msg(
      'If that is your proxy, set GATEHOUSE_TRUST_PROXY={address} and restart.',
      '若这是你的代理，请设置 GATEHOUSE_TRUST_PROXY={address} 后重启。',
    ),
  },
  silentProxy: {
    problem: msg(
      'The proxy does not pass the client’s address on, so all clients share one address’s rate limits.',
      '代理没有传递客户端地址，所有客户端会共用同一个地址的频率上限。',
    ),
    fix: msg(
      'Make the proxy set X-Forwarded-For, set GATEHOUSE_TRUST_PROXY={address}, and restart.',
      '请让代理设置 X-Forwarded-For，并设置 GATEHOUSE_TRUST_PROXY={address} 后重启。',
    ),
  },
  noDiscovery: {
    problem: msg(
      'The discovery documents did not load, so clients cannot find where to authorize.',
      '无法加载发现文档，客户端将找不到授权地址。',
    ),
    fix: msg(
      'Let the proxy pass /.well-known/oauth-protected-resource and /.well-known/oauth-authorization-server to Gatehouse.',
      '请让代理把 /.well-known/oauth-protected-resource 与 /.well-known/oauth-authorization-server 转发给 Gatehouse。',
    ),
  },
}
