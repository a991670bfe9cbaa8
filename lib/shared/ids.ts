const TIME_DIGITS = 9
const randomPool = new Uint32Array(512)
let poolIndex = randomPool.length
let last = { time: Number.NaN, digits: '', sequence: 0 }

/** Five at a time: V8 converts only small integers quickly. */
function fiveRandomDigits(): string {
  if (poolIndex === randomPool.length) {
    crypto.getRandomValues(randomPool)
    poolIndex = 0
  }
  return ((randomPool[poolIndex++] ?? 0) % 36 ** 5).toString(36).padStart(5, '0')
}

const timeDigits = (time: number): string => Math.max(0, Math.floor(time)).toString(36).padStart(TIME_DIGITS, '0')

/** The lowest id that could be made at `time`: ids sort by time, so a period is a range of ids. */
export const firstIdAt = (prefix: string, time: number): string => `${prefix}_${timeDigits(time)}`

export const timeOfId = (id: string): number => Number.parseInt(id.slice(id.indexOf('_') + 1).slice(0, TIME_DIGITS), 36)

/** A prefixed id that sorts by time, and within one process by order of creation. It is not a secret. */
export function newId(prefix: string, time: number = Date.now()): string {
  if (time === last.time) last.sequence++
  else last = { time, digits: timeDigits(time), sequence: 0 }
  return `${prefix}_${last.digits}${last.sequence.toString(36).padStart(3, '0')}${fiveRandomDigits()}${fiveRandomDigits()}`
}
