'use client'

import type { ReactNode } from 'react'
import { RemoveSampleDialog } from '@/components/members/remove-sample-dialog'
import { type OperationOutput, useFormat, useOperation, useSession, useT } from '@/components/shell'
import { Notice } from '@/components/ui'
import { overviewMessages as m } from '@/lib/shared/messages/overview'

export function AddressLimitNotice({
  hit,
}: {
  hit: NonNullable<OperationOutput<'calls.summary'>['addressLimitHit']>
}): ReactNode {
  const t = useT()
  const format = useFormat()
  return (
    <Notice tone="warning" title={t(m.limitedTitle)}>
      {t(m.limited, { time: format.dateTime(hit.at), address: hit.address ?? '—', limit: hit.limit })}
    </Notice>
  )
}

export function SampleNotice(): ReactNode {
  const t = useT()
  const sample = useOperation('sample.get', {}, { enabled: useSession().can('settings') })
  if (!sample.data?.present) return null
  return <Notice action={<RemoveSampleDialog size="sm" />}>{t(m.sample)}</Notice>
}
