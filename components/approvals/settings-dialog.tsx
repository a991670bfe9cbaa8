'use client'

import { Settings } from 'lucide-react'
import type { ReactNode } from 'react'
import { FormDialog, NumberField, SelectField, SwitchField } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { approvalsConsole as m } from '@/lib/shared/messages/approvals-console'
import { common } from '@/lib/shared/messages/common'

export function SettingsDialog(): ReactNode {
  const t = useT()
  const { data } = useOperation('approvals.settings', {})
  const allRooms = useOperation('rooms.names', {})
  const save = useAction('approvals.configure', { success: common.saved })
  if (!data || !allRooms.data) return null
  const { selfApproval, validMinutes } = data
  const rooms = allRooms.data.items.filter(({ customerCode }) => customerCode === null)
  return (
    <FormDialog
      trigger={<Button icon={Settings}>{t(m.settings)}</Button>}
      title={t(m.settings)}
      defaultValues={{ roomId: rooms.find(({ id }) => id === data.roomId)?.id ?? '', selfApproval, validMinutes }}
      onSubmit={(values) => save.mutateAsync({ ...values, roomId: values.roomId || null })}
    >
      <SelectField
        name="roomId"
        label={t(m.room)}
        hint={t(m.roomHint)}
        options={[{ value: '', label: t(common.none) }, ...rooms.map(({ id, name }) => ({ value: id, label: name }))]}
      />
      <NumberField name="validMinutes" label={t(m.validMinutes)} min={1} max={7 * 24 * 60} required />
      <SwitchField name="selfApproval" label={t(m.selfApproval)} />
    </FormDialog>
  )
}
