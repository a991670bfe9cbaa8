const TIME_DIGITS = 9
const RANDOM_DIGITS = 10
const randomPool = new Uint32Array(512)
let poolIndex = randomPool.length
let lastTime = 0
let sequence = 0

function randomDigits(): string {
  if (poolIndex === randomPool.length) {
    crypto.getRandomValues(randomPool)
    poolIndex = 0
  }
  const value = (randomPool[poolIndex++] ?? 0) * 2 ** 19 + ((randomPool[poolIndex++] ?? 0) >>> 13)
  return value.toString(36).padStart(RANDOM_DIGITS, '0')
}

/** The lowest id that could be made at `time`: ids sort by time, so a period is a range of ids. */
export const firstIdAt = (prefix: string, time: number): string =>
  `${prefix}_${Math.max(0, Math.floor(time)).toString(36).padStart(TIME_DIGITS, '0')}`

/** A prefixed id that sorts by time, and within one process by order of creation. It is not a secret. */
export function newId(prefix: string, time: number = Date.now()): string {
  sequence = time === lastTime ? sequence + 1 : 0
  lastTime = time
  return firstIdAt(prefix, time) + sequence.toString(36).padStart(3, '0') + randomDigits()
}
