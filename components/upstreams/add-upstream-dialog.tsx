'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { FieldRow, FormDialog, SelectField, TextareaField, TextField } from '@/components/patterns'
import { linesOf } from '@/components/patterns/lines-of'
import { type OperationInput, useAction, useSession, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { upstreamsConsole as m, upstreamKinds } from '@/lib/shared/messages/upstreams-console'
import { OpenApiFields, pairsOf, type Roles, RolesField, SecretsField, sourceOf } from './target-fields'

type Kind = keyof typeof upstreamKinds

const blank = {
  kind: 'mcp' as Kind,
  name: '',
  url: '',
  secrets: '',
  command: '',
  args: '',
  source: '',
  operations: [] as string[],
  roleIds: [] as string[],
}

function targetOf({
  kind,
  url,
  secrets,
  command,
  args,
  source,
  operations,
}: typeof blank): OperationInput<'upstreams.add'>['target'] {
  if (kind === 'stdio') return { kind, command, args: linesOf(args), env: pairsOf(secrets, '=') }
  const overHttp = { url: url.trim(), headers: pairsOf(secrets, ':') }
  return kind === 'mcp' ? { kind, ...overHttp } : { kind, ...overHttp, ...sourceOf(source), operations }
}

export function AddUpstreamDialog({ roles, onAdded }: { roles: Roles; onAdded: (id: string) => void }): ReactNode {
  const t = useT()
  const { member } = useSession()
  const add = useAction('upstreams.add', { success: m.added, onSuccess: ({ id }) => onAdded(id) })
  const kinds: Kind[] = member.operator ? ['mcp', 'openapi', 'stdio'] : ['mcp', 'openapi']
  return (
    <FormDialog
      trigger={
        <Button variant="primary" icon={Plus}>
          {t(m.add)}
        </Button>
      }
      title={t(m.add)}
      submitLabel={t(common.add)}
      defaultValues={blank}
      onSubmit={(values) => {
        if (values.kind === 'openapi' && values.operations.length === 0) throw new Error(t(m.chooseOperations))
        return add.mutateAsync({ name: values.name, roleIds: values.roleIds, target: targetOf(values) })
      }}
    >
      {({ kind, name }) => (
        <>
          <FieldRow>
            <TextField
              name="name"
              label={t(common.name)}
              hint={t(m.nameHint, { name: name || 'crm' })}
              maxLength={24}
              required
            />
            <SelectField
              name="kind"
              label={t(m.kind)}
              options={kinds.map((value) => ({ value, label: t(upstreamKinds[value]) }))}
            />
          </FieldRow>
          {kind === 'openapi' && <OpenApiFields isNew />}
          {kind === 'stdio' ? (
            <>
              <TextField key="command" name="command" label={t(m.command)} hint={t(m.commandHint)} required />
              <TextareaField name="args" label={t(m.args)} rows={2} />
            </>
          ) : (
            <TextField
              key="url"
              name="url"
              label={t(kind === 'mcp' ? m.address : m.baseUrl)}
              placeholder="https://"
              required
            />
          )}
          <SecretsField isCommand={kind === 'stdio'} />
          <RolesField roles={roles} />
        </>
      )}
    </FormDialog>
  )
}
