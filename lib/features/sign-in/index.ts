import { defineFeature } from '@/lib/gate/feature'
import { getSession } from './get-session'

export { authOptions } from './auth-options'
export { signedInMember } from './session-cookie'
export { signIn } from './sign-in'

export const signInFeature = defineFeature({ operations: [getSession] })
