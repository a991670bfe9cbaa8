export const MAX_UPSTREAMS = 100
export const MAX_TOOLS = 2000
export const MAX_DEFINITION_KB = 256
export const MAX_RESULT_BYTES = 16 * 1024 * 1024
/** For each upstream in each process, so that one that hangs holds only its own calls. */
export const MAX_CALLS_AT_ONCE = 100
export const MAX_COMMANDS = 20
export const MAX_NOTIFICATIONS_A_SECOND = 1000
/** The caller stops waiting long before this. It bounds how long the record waits for a late outcome. */
export const CALL_TIMEOUT_MS = 5 * 60_000
export const CONNECT_TIMEOUT_MS = 15_000
export const IDLE_MS = 10 * 60_000
export const REFRESH_MS = 5 * 60_000
