'use client'

import type { ReactNode } from 'react'
import { useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { connectMessages as m } from '@/lib/shared/messages/connect'

const canonical = (origin: string): string => origin.replace('//127.0.0.1', '//localhost')

/** The usual cause of a configuration that does not work: a server whose public address was never set. */
export function OriginNotice({ publicUrl }: { publicUrl: string }): ReactNode {
  const t = useT()
  if (canonical(location.origin) === canonical(publicUrl)) return null
  return <Notice tone="warning">{t(m.otherOrigin, { here: location.origin, url: publicUrl })}</Notice>
}
