'use client'

import type { ReactNode } from 'react'
import { FormDialog, RadioField } from '@/components/patterns'
import { useAction, useT } from '@/components/shell'
import { Button, Notice } from '@/components/ui'
import { keyMessages as m } from '@/lib/shared/messages/keys'
import { type SwitchState, switchStates } from '@/lib/shared/permissions'
import { ToolNames } from './tool-names'
import type { Tool } from './types'

/** Another server can bring hundreds of tools, too many to switch one by one. */
export function SetAllDialog({ keyId, tools }: { keyId: string; tools: Tool[] }): ReactNode {
  const t = useT()
  const update = useAction('keys.update')
  const names = tools.map(({ name }) => name)
  const acting = tools.filter(({ effect }) => effect !== 'read').length
  const trigger = (
    <Button size="sm" className="-my-1">
      {t(m.setAll, { count: tools.length })}
    </Button>
  )
  return (
    <FormDialog<{ state: SwitchState }>
      trigger={trigger}
      title={t(m.setAllTitle, { count: tools.length })}
      defaultValues={{ state: 'off' }}
      onSubmit={({ state }) =>
        update.mutateAsync({ id: keyId, switches: Object.fromEntries(names.map((name) => [name, state])) })
      }
    >
      {({ state }) => (
        <>
          <ToolNames names={names} />
          <RadioField
            name="state"
            label={t(m.setTo)}
            options={switchStates.map((value) => ({ value, label: t(m[value]) }))}
          />
          {state === 'on' && acting > 0 && <Notice tone="warning">{t(m.setAllActs, { count: acting })}</Notice>}
        </>
      )}
    </FormDialog>
  )
}
