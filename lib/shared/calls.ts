export const callSources = ['key', 'oauth', 'api', 'console', 'stdio'] as const
export type CallSource = (typeof callSources)[number]

export const callStatuses = ['success', 'business_error', 'system_error', 'timeout', 'running'] as const
export type CallStatus = (typeof callStatuses)[number]
