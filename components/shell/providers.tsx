'use client'

import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { NuqsAdapter } from 'nuqs/adapters/next/app'
import { createContext, type ReactNode, use, useState } from 'react'
import { Toaster } from 'sonner'
import { LocaleContext } from '@/components/ui/locale'
import { type Locale, translate } from '@/lib/shared/i18n'
import { shellMessages } from '@/lib/shared/messages/shell'
import { ApiError } from './api'
import type { Theme } from './theme'

const ThemeContext = createContext<Theme>('system')

export const useTheme = (): Theme => use(ThemeContext)

// The server may be on this very machine, so "offline" in the browser's sense must not pause anything.
const createClient = () =>
  new QueryClient({
    defaultOptions: {
      queries: {
        networkMode: 'always',
        retry: (failures, error) => failures < 1 && error instanceof ApiError && error.code === 'unavailable',
      },
      mutations: { networkMode: 'always' },
    },
  })

export function Providers({
  locale,
  theme,
  children,
}: {
  locale: Locale
  theme: Theme
  children: ReactNode
}): ReactNode {
  const [client] = useState(createClient)
  return (
    <LocaleContext value={locale}>
      <ThemeContext value={theme}>
        <QueryClientProvider client={client}>
          <NuqsAdapter>{children}</NuqsAdapter>
          <Toaster
            theme={theme}
            position="top-center"
            containerAriaLabel={translate(locale, shellMessages.notifications)}
          />
        </QueryClientProvider>
      </ThemeContext>
    </LocaleContext>
  )
}
