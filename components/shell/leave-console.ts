import { signOut } from 'next-auth/react'

/** Loads the sign-in page afresh, so that nothing which the member read stays in memory. */
export async function leaveConsole(companyCode?: string): Promise<void> {
  await signOut({ redirect: false })
  location.assign(companyCode ? `/sign-in?company=${encodeURIComponent(companyCode)}` : '/sign-in')
}
