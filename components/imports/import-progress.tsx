'use client'

import type { ReactNode } from 'react'
import { useOperation, useT } from '@/components/shell'
import { Progress } from '@/components/ui'
import { importTexts as m } from '@/lib/shared/messages/imports-console'

export function ImportProgress({ id }: { id: string }): ReactNode {
  const t = useT()
  const { data } = useOperation('imports.progress', { id }, { refetchInterval: 500 })
  const { status = 'open', position = 0, total = 0 } = data ?? {}
  const label = status === 'open' ? t(m.checking) : t(m.saving, { position, total })
  return (
    <div className="space-y-2 py-6">
      <p className="font-medium tabular-nums">{label}</p>
      <Progress label={label} value={total ? position : null} max={total} />
      <p className="text-muted-foreground text-xs">{t(m.goesOn)}</p>
    </div>
  )
}
