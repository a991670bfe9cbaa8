'use client'

import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { MenuChoice, MenuSeparator } from '@/components/ui'
import { useLocale, useT } from '@/components/ui/locale'
import { localeCookie } from '@/lib/shared/i18n'
import { shellMessages as m } from '@/lib/shared/messages/shell'
import { useTheme } from './providers'
import { themeCookie, themes } from './theme'
import { useRefresh } from './use-operation'

export const languageOptions = [
  { value: 'zh-CN', label: '简体中文' },
  { value: 'en', label: 'English' },
] as const

/** Menu items for language and appearance. Both are cookies, so that the first paint is already right. */
export function Preferences(): ReactNode {
  const t = useT()
  const router = useRouter()
  const refresh = useRefresh()
  const remember = (cookie: string) => (value: string) => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
    document.cookie = `${cookie}=${value}; path=/; max-age=31536000; samesite=lax`
    router.refresh()
    refresh()
  }
  return (
    <>
      <MenuChoice
        label={t(m.language)}
        value={useLocale()}
        options={languageOptions}
        onChange={remember(localeCookie)}
      />
      <MenuSeparator />
      <MenuChoice
        label={t(m.theme)}
        value={useTheme()}
        options={themes.map((value) => ({ value, label: t(m[value]) }))}
        onChange={remember(themeCookie)}
      />
    </>
  )
}
