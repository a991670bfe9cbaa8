import { publicUrl } from '@/lib/core/config'
import { sql } from '@/lib/core/db'
import { presentable, type Refusal } from '@/lib/gate/refusal'
import { errorStatus } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { type Exchange, json, type Reply } from './exchange'

const RECHECK_MS = 10_000
let known: { locale: Locale; until: number } = { locale: 'zh-CN', until: 0 }

/** The first company's language, for refusals that come before the caller's company is known. */
export async function installationLocale(): Promise<Locale> {
  if (Date.now() < known.until) return known.locale
  const [first] = await sql.all<{ locale: Locale }>('SELECT "locale" FROM "Company" WHERE "first"').catch(() => [])
  if (first) known = { locale: first.locale, until: Date.now() + RECHECK_MS }
  return known.locale
}

/** `{code, message}`, after whatever `envelope` holds. */
export async function refusalReply(
  { requestId }: Exchange,
  error: unknown,
  { envelope, locale, headers }: { envelope?: object; locale?: Locale; headers?: Record<string, string> } = {},
): Promise<Reply> {
  const refusal = presentable(error, requestId)
  const { code } = refusal
  const { locale: companyLocale, retryAfterSeconds } = refusal as Partial<Refusal>
  const fallback = async (): Promise<Locale> => (code === 'unavailable' ? known.locale : installationLocale())
  const message = refusal.in(locale ?? companyLocale ?? (await fallback()))
  const reply = json(errorStatus[code], { ...envelope, code, message, retry_after_seconds: retryAfterSeconds }, headers)
  if (retryAfterSeconds) reply.headers['retry-after'] = String(retryAfterSeconds)
  if (code === 'unavailable') reply.headers['retry-after'] = '5'
  if (code === 'method_not_allowed') reply.headers.allow = String(refusal.values?.methods)
  if (code === 'unauthorized') {
    reply.headers['www-authenticate'] = `Bearer resource_metadata="${publicUrl()}/.well-known/oauth-protected-resource"`
  }
  return reply
}
