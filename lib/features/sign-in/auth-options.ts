import type { AuthOptions, User } from 'next-auth'
import { publicUrl } from '@/lib/core/config'
import { companyDb } from '@/lib/core/db'
import { log } from '@/lib/core/log'
import { presentable } from '@/lib/gate/refusal'
import { SESSION_COOKIE, SESSION_SECONDS, type SessionClaims, sessionSecret } from './session-cookie'
import { signIn } from './sign-in'

/** The sign-in form sees the error `CredentialsSignin`, `TooManyAttempts` or `Unavailable`. */
export function authOptions(address: string | undefined): AuthOptions {
  // next-auth takes its own address only from here.
  process.env.NEXTAUTH_URL = publicUrl()
  const secure = publicUrl().startsWith('https:')

  async function authorize(credentials: unknown): Promise<User | null> {
    const result = await signIn(credentials, address).catch((error: unknown) => {
      throw new Error('Unavailable', { cause: presentable(error) })
    })
    if (result === 'throttled') throw new Error('TooManyAttempts')
    return result === 'refused' ? null : { id: result.signInId, ...result }
  }

  return {
    secret: sessionSecret(),
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    cookies: {
      sessionToken: { name: SESSION_COOKIE, options: { httpOnly: true, sameSite: 'lax', path: '/', secure } },
    },
    providers: [
      {
        id: 'credentials',
        type: 'credentials',
        name: 'Gatehouse',
        credentials: { company: {}, username: {}, password: {} },
        authorize,
      },
    ],
    callbacks: { jwt: ({ token, user }) => (user ? { ...user } : token) },
    events: {
      async signOut({ token }) {
        const claims = token as unknown as SessionClaims | null
        if (claims?.signInId) await companyDb(claims.companyId).signIn.deleteMany({ where: { id: claims.signInId } })
      },
    },
    logger: { error: (code) => log.warn({ code }, 'Sign-in error'), warn: () => {}, debug: () => {} },
  }
}
