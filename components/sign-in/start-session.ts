import { signIn } from 'next-auth/react'
import type { Translate } from '@/lib/shared/i18n'
import { common } from '@/lib/shared/messages/common'
import { signInMessages as m } from '@/lib/shared/messages/sign-in'

export interface Credentials {
  company: string
  username: string
  password: string
}

const reasons = new Map([
  ['CredentialsSignin', m.refused],
  ['TooManyAttempts', m.throttled],
])

/** Signs in, or throws an error whose message a form can show. */
export async function startSession(credentials: Credentials, t: Translate): Promise<void> {
  const result = await signIn('credentials', { ...credentials, redirect: false }).catch(() => undefined)
  if (!result?.ok || result.error) throw new Error(t(reasons.get(result?.error ?? '') ?? common.offline))
}
