'use client'

import type { ReactNode } from 'react'
import { Page } from '@/components/patterns'
import { useT } from '@/components/shell'
import { callMessages as m } from '@/lib/shared/messages/calls'
import { CallActions } from './call-actions'
import { CallRecords } from './call-records'

export function CallsPage(): ReactNode {
  const t = useT()
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={<CallActions />}>
      <CallRecords />
    </Page>
  )
}
