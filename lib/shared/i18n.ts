import { IntlMessageFormat } from 'intl-messageformat'

export const locales = ['zh-CN', 'en'] as const
export type Locale = (typeof locales)[number]

/** Both languages side by side, so that a missing translation is a type error. Texts are ICU messages. */
export type Message = Readonly<Record<Locale, string>>
export type MessageValues = Readonly<Record<string, string | number>>
export type Translate = (message: Message, values?: MessageValues) => string

export const msg = (en: string, zh: string): Message => ({ en, 'zh-CN': zh })

const formats = new Map<string, IntlMessageFormat>()

export function translate(locale: Locale, message: Message, values?: MessageValues): string {
  const text = message[locale]
  if (!values) return text
  let format = formats.get(locale + text)
  if (!format) {
    format = new IntlMessageFormat(text, locale, undefined, { ignoreTag: true })
    formats.set(locale + text, format)
  }
  return String(format.format(values))
}

export const translator =
  (locale: Locale): Translate =>
  (message, values) =>
    translate(locale, message, values)

export const localeCookie = 'gatehouse.locale'

/** The reader's own choice, else their browser's first language. */
export function chooseLocale(choice: string | null | undefined, acceptLanguage: string | null | undefined): Locale {
  return locales.find((locale) => locale === choice) ?? (/^\s*zh\b/i.test(acceptLanguage ?? '') ? 'zh-CN' : 'en')
}
