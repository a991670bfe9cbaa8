'use client'

import type { ReactNode } from 'react'
import { FormDialog, TextField } from '@/components/patterns'
import { type OperationOutput, useAction, useSession, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { upstreamsConsole as m } from '@/lib/shared/messages/upstreams-console'
import { OpenApiFields, pairsOf, type Roles, RolesField, SecretsField, sourceOf } from './target-fields'

export function EditUpstreamDialog({
  upstream,
  roles,
}: {
  upstream: OperationOutput<'upstreams.get'>
  roles: Roles
}): ReactNode {
  const t = useT()
  const { member } = useSession()
  const update = useAction('upstreams.update', { success: common.saved })
  const isCommand = upstream.kind === 'stdio'
  const roleIds = upstream.roleIds.filter((id) => roles.some((role) => role.id === id))
  return (
    <FormDialog
      trigger={<Button>{t(common.edit)}</Button>}
      title={t(m.editTitle, { name: upstream.name })}
      defaultValues={{ url: '', secrets: '', source: '', operations: [] as string[], roleIds }}
      onSubmit={({ url, secrets, source, operations, roleIds }) => {
        const target = {
          ...(url.trim() && { url: url.trim() }),
          ...(secrets.trim() && (isCommand ? { env: pairsOf(secrets, '=') } : { headers: pairsOf(secrets, ':') })),
          ...(source.trim() && sourceOf(source)),
          ...(operations.length > 0 && { operations }),
        }
        // Roles alone can be changed while the server is down.
        return update.mutateAsync({
          id: upstream.id,
          roleIds,
          target: Object.keys(target).length > 0 ? target : undefined,
        })
      }}
    >
      <RolesField roles={roles} />
      {!isCommand && (
        <TextField name="url" label={t(m.newUrl)} hint={t(m.newUrlHint)} placeholder={`${upstream.address}/…`} />
      )}
      {(!isCommand || member.operator) && <SecretsField isCommand={isCommand} keepsSaved />}
      {upstream.kind === 'openapi' && <OpenApiFields />}
    </FormDialog>
  )
}
