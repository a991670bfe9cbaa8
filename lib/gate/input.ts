import { z } from 'zod'
import { fail } from '@/lib/shared/errors'
import { type Locale, type Message, translate } from '@/lib/shared/i18n'
import { gateMessages as m } from '@/lib/shared/messages/gate'

const issueTexts = { en: z.locales.en().localeError, 'zh-CN': z.locales.zhCN().localeError }

function refuse(path: readonly PropertyKey[], problem: string): never {
  if (path.length === 0) fail('invalid_input', m.invalidInput, { problem })
  fail('invalid_input', m.invalidField, { field: path.map(String).join('.').slice(0, 200), problem })
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. The first is refused, the second becomes U+FFFD. */
function storable(value: unknown, path: PropertyKey[], locale: Locale): unknown {
  if (typeof value === 'string') {
    if (value.includes('\0')) refuse(path, translate(locale, m.nulCharacter))
    return value.toWellFormed()
  }
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item, index) => storable(item, [...path, index], locale))
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      storable(name, path, locale),
      storable(item, [...path, name], locale),
    ]),
  )
}

/** Throws an error that names the first bad field and what it takes. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, raw: unknown, locale: Locale): z.output<Schema> {
  const input = storable(raw, [], locale)
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  // Passing options costs time, so the language is applied only to input that is known to be bad.
  const [issue] = schema.safeParse(input, { error: issueTexts[locale] }).error?.issues ?? []
  const own = issue?.code === 'custom' ? (issue.params?.text as Message | undefined) : undefined
  refuse(issue?.path ?? [], own ? translate(locale, own) : (issue?.message ?? '').slice(0, 500))
}

/** Models often send null for a parameter that they mean to leave out. */
export function withoutNulls(args: unknown): unknown {
  if (typeof args !== 'object' || args === null || !Object.values(args).includes(null)) return args
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
}
