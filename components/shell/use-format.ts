'use client'

import { use } from 'react'
import { useLocale } from '@/components/ui/locale'
import { createFormat, type Format } from './format'
import { SessionContext } from './session'

// A table asks once a cell, and an Intl formatter is slow to build.
const formats = new Map<string, Format>()

/** Numbers in the reader's language, and times in the company's zone. */
export function useFormat(): Format {
  const locale = useLocale()
  const timeZone = use(SessionContext)?.company.timeZone ?? 'UTC'
  const format = formats.get(locale + timeZone) ?? createFormat(locale, timeZone)
  formats.set(locale + timeZone, format)
  return format
}
