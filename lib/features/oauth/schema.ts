export const authMethods = ['none', 'client_secret_post', 'client_secret_basic'] as const
export type AuthMethod = (typeof authMethods)[number]

export const MAX_CALLBACKS = 20
export const MAX_ADDRESS_LENGTH = 2000

/** What reached the server of a proxy's `X-Forwarded-For`. */
export const forwardingStates = ['none', 'trusted', 'untrusted'] as const
export type Forwarding = (typeof forwardingStates)[number]
