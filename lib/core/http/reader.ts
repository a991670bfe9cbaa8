import { parseCookie } from 'cookie'
import { chooseLocale, type Locale, localeCookie } from '@/lib/shared/i18n'

export const cookiesOf = (headers: Pick<Headers, 'get'>): Record<string, string | undefined> =>
  parseCookie(headers.get('cookie') ?? '')

/** The language of the person at the browser. */
export const readerLocale = (headers: Pick<Headers, 'get'>): Locale =>
  chooseLocale(cookiesOf(headers)[localeCookie], headers.get('accept-language'))
