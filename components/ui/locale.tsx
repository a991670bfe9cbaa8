'use client'

import { createContext, use, useMemo } from 'react'
import { type Locale, type Translate, translator } from '@/lib/shared/i18n'

export const LocaleContext = createContext<Locale>('en')

export const useLocale = (): Locale => use(LocaleContext)

export function useT(): Translate {
  const locale = useLocale()
  return useMemo(() => translator(locale), [locale])
}
