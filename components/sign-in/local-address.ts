/** Where to go after signing in. A link from elsewhere must not be able to send the member off this site. */
export function localAddress(wanted: string | null, origin: string): string {
  try {
    const url = new URL(wanted ?? '/', origin)
    return url.href.startsWith(`${origin}/`) ? url.href : `${origin}/`
  } catch {
    return `${origin}/`
  }
}
