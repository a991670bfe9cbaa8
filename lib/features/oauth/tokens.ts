import { DAY_MS, HOUR_MS } from '@/lib/core/clock'
import { derive, hashToken, randomHex, sameSecret } from '@/lib/core/secrets'

export const CODE_MS = 10 * 60_000
export const ACCESS_MS = HOUR_MS
export const REFRESH_MS = 30 * DAY_MS

export interface TokenPair {
  readonly accessToken: string
  readonly refreshToken: string
}

const PART_BYTES = 16
const accessFormat = /^lka_[0-9a-f]{64}$/
/** The grant's family, this rotation's own secret, and a seal that tells a token we once issued from a damaged one. */
const refreshFormat = /^lkr_([0-9a-f]{32})([0-9a-f]{32})([0-9a-f]{32})$/

const part = (purpose: string, value: string): string => derive(purpose, value).toString('hex', 0, PART_BYTES)
const seal = (family: string, secret: string): string => part('oauth-seal', family + secret)

function pairFrom(family: string, seed: string): TokenPair {
  const secret = part('oauth-refresh', seed)
  return {
    accessToken: `lka_${derive('oauth-access', seed).toString('hex')}`,
    refreshToken: `lkr_${family}${secret}${seal(family, secret)}`,
  }
}

export const firstPair = (): TokenPair => pairFrom(randomHex(PART_BYTES), randomHex(32))

/** Derived from the old token, so that every replica gives the same reply to those who join a rotation. */
export const nextPair = (refreshToken: string): TokenPair =>
  pairFrom(refreshFormat.exec(refreshToken)?.[1] ?? '', refreshToken)

export const isAccessToken = (token: string): boolean => accessFormat.test(token)

/** Undefined unless this installation issued the token. */
export function familyHashOf(refreshToken: string): string | undefined {
  const [, family, secret, sealed] = refreshFormat.exec(refreshToken) ?? []
  return family && secret && sealed && sameSecret(sealed, seal(family, secret)) ? hashToken(family) : undefined
}
