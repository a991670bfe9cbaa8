'use client'

import type { ReactNode } from 'react'
import { ConfirmDialog } from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useOperation, useSession, useT } from '@/components/shell'
import { Button, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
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
  const remove = useAction('sample.remove', { success: common.deleted })
  if (!sample.data?.present) return null
  const action = (
    <ConfirmDialog
      trigger={<Button size="sm">{t(m.removeSample)}</Button>}
      title={t(m.removeSample)}
      description={t(m.removeSampleLoses)}
      confirmLabel={t(common.delete)}
      onConfirm={() => remove.mutateAsync({})}
    />
  )
  return <Notice action={action}>{t(m.sample)}</Notice>
}
