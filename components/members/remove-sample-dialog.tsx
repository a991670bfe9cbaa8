'use client'

import type { ComponentProps, ReactNode } from 'react'
import { ConfirmDialog } from '@/components/patterns'
import { useAction, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { settingsTexts as m } from '@/lib/shared/messages/members-console'

export function RemoveSampleDialog(look: Pick<ComponentProps<typeof Button>, 'size' | 'variant'>): ReactNode {
  const t = useT()
  const remove = useAction('sample.remove', { success: common.deleted })
  return (
    <ConfirmDialog
      trigger={<Button {...look}>{t(m.removeSample)}</Button>}
      title={t(m.removeSample)}
      description={t(m.removeSampleLoses)}
      confirmLabel={t(common.delete)}
      onConfirm={() => remove.mutateAsync({})}
    />
  )
}
