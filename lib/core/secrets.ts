import { createCipheriv, createDecipheriv, createHmac, hash, randomBytes, timingSafeEqual } from 'node:crypto'
import fs from 'node:fs'
import { configuredSecret } from './config'
import { dataDir, inDataDir } from './setting'
import { singleton } from './singleton'

export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex')

function generatedSecret(): string {
  const file = inDataDir('secret')
  if (!fs.existsSync(file)) {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    const draft = `${file}.${randomHex(6)}`
    fs.writeFileSync(draft, randomHex(32), { mode: 0o600, flush: true })
    try {
      // A link fails if the name exists, so processes that start together agree on one whole secret.
      fs.linkSync(draft, file)
    } catch (error) {
      if (!fs.existsSync(file)) throw error
    } finally {
      fs.rmSync(draft)
    }
  }
  return fs.readFileSync(file, 'utf8').trim()
}

/** Without making one. */
export const hasSecret = (): boolean => configuredSecret() !== undefined || fs.existsSync(inDataDir('secret'))

const installationSecret = (): string => singleton('secret', () => configuredSecret() ?? generatedSecret())

/** An HMAC under the installation's secret. Each purpose gets unrelated values. */
export const derive = (purpose: string, value = ''): Buffer =>
  createHmac('sha256', installationSecret()).update(`${purpose}\n${value}`).digest()

/** For random secrets that we only check. Passwords have too little entropy for this: see passwords.ts. */
export const hashToken = (token: string): string => hash('sha256', token, 'hex')

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'))

/** For secrets that we must send again, such as provider keys. */
export function encrypt(plain: string): string {
  const nonce = randomBytes(12)
  const cipher = createCipheriv('aes-256-gcm', derive('encryption'), nonce)
  const body = Buffer.concat([cipher.update(plain, 'utf8'), cipher.final()])
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64')
}

export function decrypt(sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64')
  const decipher = createDecipheriv('aes-256-gcm', derive('encryption'), bytes.subarray(0, 12))
  decipher.setAuthTag(bytes.subarray(12, 28))
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString('utf8')
}
