import { closeSync, constants, openSync, readSync } from 'node:fs'
import { sep } from 'node:path'

const SECRET_NAMES = [
  /\.env[^/]*/,
  /\.(git|ssh|aws|gnupg|kube|npmrc|netrc|pypirc|pgpass|git-credentials)/,
  /_netrc|\.docker\/config\.json/,
  /id_(rsa|dsa|ecdsa|ed25519)[^/.]*/,
  /[^/]*\.(pem|key|p8|p12|pfx|ppk|jks|keystore)/,
  // The settings of MCP clients hold the keys of every server that they start.
  /\.?mcp\.json|mcp_config\.json|claude_desktop_config\.json|\.claude\.json/,
  /\.claude\/(settings[^/]*|\.credentials\.json)|\.codex\/(config\.toml|auth\.json)|\.gemini\/settings\.json/,
]
// Case is ignored because macOS and Windows ignore it.
const SECRET_PATH = new RegExp(`/(${SECRET_NAMES.map(({ source }) => source).join('|')})(/|$)`, 'i')
// The header alone would also match code that merely mentions it.
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(\s|\\[rn]){1,40}([A-Za-z0-9+/]{20}|[A-Z][\w-]+: )/
const HEAD_BYTES = 16_384

export const isSecretPath = (absolutePath: string): boolean => SECRET_PATH.test(absolutePath.replaceAll(sep, '/'))

/** Catches keys under any name, such as a deploy key or a service account's JSON file. */
export function holdsPrivateKey(file: string): boolean {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const head = Buffer.allocUnsafe(HEAD_BYTES)
    return PRIVATE_KEY.test(head.toString('latin1', 0, readSync(descriptor, head)))
  } finally {
    closeSync(descriptor)
  }
}
