'use client'

import { KeyRound, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { ClientSetup } from '@/components/connect/client-setup'
import {
  ConfirmDialog,
  DataTable,
  EmptyState,
  FormDialog,
  RadioField,
  SecretDialog,
  TextField,
  Time,
} from '@/components/patterns'
import { useAction, useOperation, useSession, useT } from '@/components/shell'
import { Button, Code } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { keyMessages } from '@/lib/shared/messages/keys'
import { ownTexts as m } from '@/lib/shared/messages/members-console'
import { capabilityNames } from '@/lib/shared/permissions'

function AddKey(): ReactNode {
  const t = useT()
  const create = useAction('me.createKey')
  const presets = [
    { value: 'coding', label: t(m.coding), hint: t(m.codingHint) },
    { value: 'business', label: t(m.business), hint: t(m.businessHint) },
  ]
  return (
    <>
      <FormDialog
        trigger={<Button icon={Plus}>{t(m.addKey)}</Button>}
        title={t(m.addKey)}
        submitLabel={t(common.create)}
        defaultValues={{ name: '', preset: 'coding' as const }}
        onSubmit={(values) => create.mutateAsync(values)}
      >
        <TextField name="name" label={t(common.name)} required maxLength={100} />
        <RadioField name="preset" label={t(m.preset)} options={presets} />
      </FormDialog>
      <SecretDialog title={t(m.addKey)} secret={create.data?.key} onClose={create.reset}>
        <ClientSetup secret={create.data?.key} />
      </SecretDialog>
    </>
  )
}

export function OwnKeys(): ReactNode {
  const t = useT()
  const { can } = useSession()
  const keys = useOperation('me.listKeys', {})
  const revoke = useAction('me.revokeKey')
  return (
    <DataTable
      label={t(m.keys)}
      query={keys}
      rows={keys.data?.items}
      actions={can('keys.personal') && <AddKey />}
      empty={<EmptyState icon={KeyRound} title={t(m.noKeys)} description={t(m.noKeysHint)} />}
      columns={[
        { header: t(common.name), cell: (key) => key.name, grow: true },
        { header: t(m.key), cell: (key) => <Code>sk-…{key.hint}</Code>, fold: true },
        {
          header: t(m.capabilities),
          cell: (key) => key.capabilities.map((one) => t(capabilityNames[one])).join(' · '),
          hideBelow: 'lg',
          className: 'max-w-96 truncate',
        },
        { header: t(common.created), cell: (key) => <Time value={key.createdAt} as="date" />, hideBelow: 'sm' },
        {
          header: '',
          cell: ({ id, name }) => (
            <ConfirmDialog
              trigger={<Button size="sm">{t(m.revoke)}</Button>}
              title={t(keyMessages.revokeTitle, { name })}
              description={t(m.revokeLoses)}
              confirmLabel={t(m.revoke)}
              onConfirm={() => revoke.mutateAsync({ id })}
            />
          ),
        },
      ]}
    />
  )
}
