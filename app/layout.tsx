import { cookies, headers } from 'next/headers'
import type { ReactNode } from 'react'
import { Providers } from '@/components/shell/providers'
import { chooseTheme, themeCookie } from '@/components/shell/theme'
import { chooseLocale, localeCookie } from '@/lib/shared/i18n'
import './globals.css'

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const jar = await cookies()
  const locale = chooseLocale(jar.get(localeCookie)?.value, (await headers()).get('accept-language'))
  const theme = chooseTheme(jar.get(themeCookie)?.value)
  return (
    <html lang={locale} data-theme={theme}>
      <body>
        <Providers locale={locale} theme={theme}>
          {children}
        </Providers>
      </body>
    </html>
  )
}
