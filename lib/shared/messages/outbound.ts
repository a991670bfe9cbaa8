import { msg } from '@/lib/shared/i18n'

/** These name the host and never the path or query, which in a webhook address is the secret. */
export const outboundMessages = {
  invalid_url: msg('The address must be a full http:// or https:// URL', '地址必须是完整的 http:// 或 https:// 网址'),
  invalid_request: msg(
    'The request to {host} has a header or method that HTTP does not allow. Check the credential for line breaks and non-ASCII characters',
    '发往 {host} 的请求含有 HTTP 不允许的请求头或方法，请检查凭据中是否有换行或非 ASCII 字符',
  ),
  refused: msg(
    '{host} is a loopback, private or link-local address, which is refused. The operator can allow it in the console, under Companies → Access to this server. For the first company, GATEHOUSE_OUTBOUND_ALLOW (addresses that admins configure) and GATEHOUSE_FETCH_ALLOW (addresses that callers supply) do the same',
    '{host} 是本机、内网或链路本地地址，已拒绝访问。平台运营者可在控制台「企业管理 → 服务器资源」中放行；第一家企业也可使用 GATEHOUSE_OUTBOUND_ALLOW（管理员配置的地址）或 GATEHOUSE_FETCH_ALLOW（调用方提供的地址）',
  ),
  unreachable: msg(
    'Could not connect to {host} ({detail}); nothing was sent',
    '无法连接 {host}（{detail}），请求未发出',
  ),
  connect_timeout: msg(
    'Could not connect to {host} within {seconds} s; nothing was sent',
    '{seconds} 秒内未能连接 {host}，请求未发出',
  ),
  timeout: msg(
    '{host} did not finish answering within {seconds} s; it may have acted on the request',
    '{host} 未在 {seconds} 秒内答复完毕，对方可能已处理该请求',
  ),
  interrupted: msg(
    'The connection to {host} broke before its answer was complete ({detail}); it may have acted on the request',
    '与 {host} 的连接在答复完成前中断（{detail}），对方可能已处理该请求',
  ),
  too_large: msg(
    'The answer from {host} is larger than the limit of {bytes, number} bytes',
    '{host} 的答复超过 {bytes, number} 字节的上限',
  ),
  too_many_redirects: msg('{host} redirected more than {limit} times', '{host} 的重定向超过 {limit} 次'),
}

export const invalidAllowEntry = msg(
  '"{entry}" is not a host, host:port or CIDR range',
  '「{entry}」不是主机名、主机:端口或 CIDR 网段',
)
