import type { Translate } from '@/lib/shared/i18n'
import { common } from '@/lib/shared/messages/common'
import { type clientNames, connectMessages as m } from '@/lib/shared/messages/connect'

export type ClientId = keyof typeof clientNames

export interface Site {
  publicUrl: string
  companyCode: string
}

export interface Client {
  access: 'key' | 'oauth'
  /** It calls from its maker's servers, not from the user's machine. */
  hosted?: true
  /** Text to paste, or the fields of a form with whether each is worth copying. */
  config: string | [label: string, value: string, copy: boolean][]
}

export const keyedUrl = ({ publicUrl, companyCode }: Site): string => `${publicUrl}/mcp?customer_code=${companyCode}`

const privateHost = /^(localhost|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/

/** A hosted client needs a public address, and signs in only over HTTPS. */
export function canReach({ hosted, access }: Client, publicUrl: string): boolean {
  const { hostname, protocol } = new URL(publicUrl)
  return !hosted || (!privateHost.test(hostname) && (access === 'key' || protocol === 'https:'))
}

const json = (value: object): string => JSON.stringify(value, null, 2)
const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

export const curlCommand = (site: Site, key: string, method: string, params?: object): string =>
  [
    `curl -X POST ${quoted(keyedUrl(site))}`,
    `-H 'Content-Type: application/json'`,
    `-H ${quoted(`Authorization: Bearer ${key}`)}`,
    `-d ${quoted(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }))}`,
  ].join(' \\\n  ')

export function clientsFor(site: Site, key: string, t: Translate): Record<ClientId, Client> {
  const url = keyedUrl(site)
  const bareUrl = `${site.publicUrl}/mcp`
  const bearer = `Bearer ${key}`
  // The code goes in a header too, for clients that drop the address's query.
  const headers = { Authorization: bearer, 'X-Customer-Code': site.companyCode }
  const withKey = (config: Client['config']): Client => ({ access: 'key', config })
  const connector = withKey(json({ mcpServers: { gatehouse: { type: 'streamableHttp', url, headers } } }))
  const oauth: Client = {
    access: 'oauth',
    hosted: true,
    config: [
      [t(common.name), 'Gatehouse', true],
      [t(m.address), bareUrl, true],
      [t(m.authentication), t(m.oauthNoKey), false],
    ],
  }
  return {
    // One line in double quotes, which Windows shells read too.
    claudeCode: withKey(
      `claude mcp add --transport http gatehouse "${url}" --header "Authorization: ${bearer}" --header "X-Customer-Code: ${site.companyCode}"`,
    ),
    cursor: withKey(json({ mcpServers: { gatehouse: { url, headers } } })),
    codex: withKey(
      `[mcp_servers.gatehouse]\nurl = "${url}"\nhttp_headers = { "Authorization" = "${bearer}", "X-Customer-Code" = "${site.companyCode}" }`,
    ),
    vscode: withKey(json({ servers: { gatehouse: { type: 'http', url, headers } } })),
    qwen: connector,
    workBuddy: connector,
    dayuan: {
      access: 'key',
      hosted: true,
      config: [
        [t(m.address), url, true],
        [t(m.transport), 'Streamable HTTP', false],
        [t(m.credentialPlace), 'Header', false],
        [t(m.headerName), 'Authorization', true],
        [t(m.headerValue), bearer, true],
      ],
    },
    generic: withKey(json({ name: 'Gatehouse', type: 'streamable-http', url, headers })),
    curl: withKey(curlCommand(site, key, 'tools/list')),
    claude: oauth,
    chatGpt: oauth,
    gemini: oauth,
    claudeCodeOAuth: { access: 'oauth', config: `claude mcp add --transport http gatehouse "${bareUrl}"` },
    genericOAuth: { access: 'oauth', config: json({ mcpServers: { gatehouse: { url: bareUrl } } }) },
  }
}
