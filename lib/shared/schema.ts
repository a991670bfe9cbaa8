import { z } from 'zod'
import { locales, type Message, msg } from './i18n'

/** Describes a tool's parameter to models, in the company's language. */
export const described = <Schema extends z.ZodType>(schema: Schema, text: Message): Schema => schema.meta({ text })

/** A refinement's own message: `.refine(check, because(message))`. */
export const because = (text: Message): { params: { text: Message } } => ({ params: { text } })

export const idSchema = z.string().min(1).max(100)
export const nameSchema = z.string().trim().min(1).max(100)
export const localeSchema = z.enum(locales)

export const companyCodeSchema = z
  .string()
  .trim()
  .refine(
    (code) => /^[A-Za-z0-9_-]{1,50}$/.test(code),
    because(msg('use 1 to 50 letters, digits, hyphens or underscores', '须为 1～50 位字母、数字、连字符或下划线')),
  )

export const usernameSchema = nameSchema

/** User names match whatever their case or width. */
export const usernameKey = (username: string): string => username.normalize('NFKC').trim().toLowerCase()

export const passwordSchema = z.string().min(8).max(200)

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

export const timeZoneSchema = z
  .string()
  .max(100)
  .refine(isTimeZone, because(msg('name a time zone, such as Asia/Shanghai', '须为时区名称，如 Asia/Shanghai')))

/** An instant, sent as ISO 8601 with an offset. */
export const instantSchema = z.iso.datetime({ offset: true }).transform((text) => new Date(text))

export const pageFields = {
  page: z.number().int().min(1).max(1_000_000).default(1),
  limit: z.number().int().min(1).max(200).default(50),
}

export const pageWindow = ({ page, limit }: { page: number; limit: number }): { skip: number; take: number } => ({
  skip: (page - 1) * limit,
  take: limit,
})
