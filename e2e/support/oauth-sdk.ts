import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport as OldTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { Loose } from './installation'
import type { clientKinds } from './mcp-clients'

/** What an app built on an official SDK keeps between the steps of an authorization. */
class MemoryProvider {
  readonly saved: Loose = {}
  /** Every link that the SDK asked to have opened. */
  readonly links: URL[] = []
  readonly clientMetadata

  constructor(readonly redirectUrl: string) {
    this.clientMetadata = {
      client_name: 'SDK client',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    }
  }

  private save = (name: string) => (value: unknown) => {
    this.saved[name] = value
  }

  clientInformation = () => this.saved.client
  saveClientInformation = this.save('client')
  tokens = () => this.saved.tokens
  saveTokens = this.save('tokens')
  codeVerifier = () => this.saved.verifier
  saveCodeVerifier = this.save('verifier')
  discoveryState = () => this.saved.discovery
  saveDiscoveryState = this.save('discovery')
  redirectToAuthorization = (link: URL) => void this.links.push(link)
  invalidateCredentials = (scope: string) => {
    for (const name of scope === 'all' ? Object.keys(this.saved) : [scope]) delete this.saved[name]
  }
}

/** An official client that knows only the bare address. `consent` takes its link and returns the callback's address. */
export async function connectByOAuth(
  kind: (typeof clientKinds)[number],
  mcpUrl: string,
  callback: string,
  consent: (link: URL) => Promise<URL>,
): Promise<{ client: Loose; provider: MemoryProvider }> {
  const provider = new MemoryProvider(callback)
  const info = { name: 'test', version: '1' }
  const mode = kind.includes('2026') ? ({ pin: '2026-07-28' } as const) : 'legacy'
  const newClient = (): Loose =>
    kind === 'sdk 1' ? new OldClient(info) : new Client(info, { versionNegotiation: { mode } })
  const newTransport = (): Loose =>
    new (kind === 'sdk 1' ? OldTransport : StreamableHTTPClientTransport)(new URL(mcpUrl), { authProvider: provider })

  const first = newTransport()
  const refusal = await newClient()
    .connect(first)
    .catch((error: unknown) => error)
  const [link] = provider.links
  if (!link) throw new Error('The client did not ask for authorization', { cause: refusal })
  const { searchParams } = await consent(link)
  await first.finishAuth(kind === 'sdk 1' ? searchParams.get('code') : searchParams)

  const client = newClient()
  await client.connect(newTransport())
  return { client, provider }
}
