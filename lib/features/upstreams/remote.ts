import type { Rows } from '@/lib/core/db'
import { findOutboundError } from '@/lib/core/outbound'
import { decrypt } from '@/lib/core/secrets'
import { AppError, isAppError } from '@/lib/shared/errors'
import type { Message } from '@/lib/shared/i18n'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import type { Target } from './schema'

/** An upstream with its secrets opened. */
export interface Remote<Kind extends Target = Target> {
  readonly id: string
  readonly name: string
  readonly target: Kind
  /** Differs whenever the target was saved again, so that a connection is never reused for other settings. */
  readonly version: string
}

export const openRemote = ({ id, name, target }: Pick<Rows.Upstream, 'id' | 'name' | 'target'>): Remote => ({
  id,
  name,
  target: JSON.parse(decrypt(target)),
  version: target.slice(0, 40),
})

/** Servers like to quote the credential that they refuse. */
export function withoutSecrets({ target }: Remote, text: string): string {
  const values = Object.values(target.kind === 'stdio' ? target.env : target.headers)
  const parts = target.kind === 'stdio' ? [] : [target.url, ...new URL(target.url).searchParams.values()]
  const secrets = [...values, ...values.map((value) => value.split(' ').at(-1) ?? ''), ...parts]
  return secrets.reduce((rest, secret) => (secret.length < 6 ? rest : rest.replaceAll(secret, '***')), text)
}

/** The server answered, but not in MCP. */
export class UnexpectedStatus extends Error {
  constructor(readonly status: number) {
    super(`HTTP ${status}`)
  }
}

/** What an admin can do about a status. During a call a 404 only says that the session has ended. */
function adviceOn({ target }: Remote, error: unknown, message: Message): Message | undefined {
  if (target.kind === 'stdio' && message === m.cannotConnect) return m.commandFailed
  if (!(error instanceof UnexpectedStatus)) return undefined
  if (error.status === 401 || error.status === 403) return m.credentialsRefused
  return message === m.cannotConnect && (error.status === 404 || error.status === 405) ? m.notMcpAddress : undefined
}

export function upstreamError(remote: Remote, error: unknown, message: Message): AppError {
  const known = findOutboundError(error) ?? (isAppError(error) ? error : undefined)
  if (known) return known
  const detail = withoutSecrets(remote, error instanceof Error ? error.message : String(error)).slice(0, 500)
  return new AppError('upstream_failed', adviceOn(remote, error, message) ?? message, { name: remote.name, detail })
}
