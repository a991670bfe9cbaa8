'use client'

import type { ReactNode } from 'react'
import { FormatMenu } from '@/components/imports/export-menu'
import { downloadUrl, useT } from '@/components/shell'
import { Checkbox } from '@/components/ui'
import { callMessages as m } from '@/lib/shared/messages/calls'
import { useCallFilter } from './use-call-filter'

export function CallActions({ memberId }: { memberId?: string }): ReactNode {
  const t = useT()
  const { filter, live, setLive } = useCallFilter(memberId)
  return (
    <>
      <Checkbox label={t(m.live)} checked={live} onChange={(event) => setLive(event.target.checked)} className="mr-2" />
      <FormatMenu label={t(m.export)} href={(format) => downloadUrl('calls.export', { ...filter, format })} />
    </>
  )
}
