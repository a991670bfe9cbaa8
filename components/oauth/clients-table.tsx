'use client'

import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  CheckboxField,
  ConfirmDialog,
  DataTable,
  EmptyState,
  FormDialog,
  SecretDialog,
  TextareaField,
  TextField,
} from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button, Code, CodeBlock, CopyButton, IconButton } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { oauthTexts as m } from '@/lib/shared/messages/oauth-console'

function AddClient(): ReactNode {
  const t = useT()
  const create = useAction('oauth.createClient', { success: common.saved })
  return (
    <>
      <FormDialog
        trigger={<Button icon={Plus}>{t(m.addClient)}</Button>}
        title={t(m.addClient)}
        submitLabel={t(common.create)}
        defaultValues={{ name: '', callbacks: '', confidential: true }}
        onSubmit={({ callbacks, ...values }) =>
          create.mutateAsync({ ...values, redirectUris: callbacks.trim().split(/\s+/) })
        }
      >
        <TextField name="name" label={t(common.name)} required maxLength={100} />
        <TextareaField name="callbacks" label={t(m.callback)} hint={t(m.callbacksHint)} required rows={3} />
        <CheckboxField name="confidential" label={t(m.withSecret)} hint={t(m.withSecretHint)} />
      </FormDialog>
      <SecretDialog title={t(m.clientSecret)} secret={create.data?.secret} onClose={create.reset}>
        <CodeBlock title={t(m.clientId)} code={create.data?.id} />
      </SecretDialog>
    </>
  )
}

export function ClientsTable(): ReactNode {
  const t = useT()
  const clients = useOperation('oauth.listClients', {})
  const remove = useAction('oauth.deleteClient', { success: common.deleted })
  return (
    <DataTable
      label={t(m.clients)}
      query={clients}
      rows={clients.data?.items}
      actions={<AddClient />}
      empty={<EmptyState title={t(m.noClients)} description={t(m.noClientsHint)} />}
      columns={[
        { header: t(common.name), cell: (row) => row.name, className: 'max-w-48 truncate' },
        {
          header: t(m.clientId),
          fold: true,
          cell: ({ id }) => (
            <span className="flex items-center gap-1">
              <Code>{id}</Code>
              <CopyButton text={id} />
            </span>
          ),
        },
        { header: t(m.callback), cell: (row) => row.redirectUris.join(', '), grow: true, hideBelow: 'md' },
        { header: t(m.clientSecret), cell: (row) => t(row.confidential ? common.yes : common.none), hideBelow: 'md' },
        {
          header: '',
          cell: ({ id, name }) => (
            <ConfirmDialog
              trigger={<IconButton icon={Trash2} label={t(common.delete)} />}
              title={t(common.deleteTitle, { name })}
              description={t(m.deleteClientLoses)}
              confirmLabel={t(common.delete)}
              onConfirm={() => remove.mutateAsync({ id })}
            />
          ),
        },
      ]}
    />
  )
}
