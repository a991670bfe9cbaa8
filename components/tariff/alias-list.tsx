'use client'

import { Ban, Pencil, Plus, Trash2, Undo2 } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { ConfirmDialog, DataTable, FormDialog, SearchFilter, TextField, useList } from '@/components/patterns'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, IconButton, Section } from '@/components/ui'
import { formatCode } from '@/lib/features/tariff/schema'
import { common } from '@/lib/shared/messages/common'
import { tariffConsole as m } from '@/lib/shared/messages/tariff-console'

type Alias = OperationOutput<'tariff.aliases'>['items'][number]

const codesOf = (alias?: Alias): string => alias?.codes.map(formatCode).join(', ') ?? ''

function AliasDialog({
  alias,
  trigger,
}: {
  alias?: Alias
  trigger: ReactElement<{ onClick?: () => void }>
}): ReactNode {
  const t = useT()
  const save = useAction('tariff.saveAlias', { success: common.saved })
  return (
    <FormDialog
      trigger={trigger}
      title={alias ? t(m.editAlias, { term: alias.term }) : t(m.addAlias)}
      defaultValues={{ term: alias?.term ?? '', codes: codesOf(alias) }}
      onSubmit={({ term, codes }) =>
        save.mutateAsync({ term, codes: codes.split(/[,，、;；]/).filter((code) => code.trim()) })
      }
    >
      {!alias && <TextField name="term" label={t(m.term)} required />}
      <TextField name="codes" label={t(m.codes)} hint={t(m.codesHint)} required />
    </FormDialog>
  )
}

function AliasActions({ alias }: { alias: Alias }): ReactNode {
  const t = useT()
  const save = useAction('tariff.saveAlias')
  const remove = useAction('tariff.deleteAlias')
  const { term } = alias
  const removal = t(alias.builtIn ? m.restore : m.deleteAlias, { term })
  return (
    <div className="flex justify-end">
      <AliasDialog alias={alias} trigger={<IconButton icon={Pencil} label={t(m.editAlias, { term })} />} />
      {alias.origin === 'model' ? (
        <IconButton icon={Ban} label={t(m.switchOff, { term })} onClick={() => save.mutate({ term, codes: [] })} />
      ) : (
        <ConfirmDialog
          trigger={<IconButton icon={alias.builtIn ? Undo2 : Trash2} label={removal} />}
          title={removal}
          description={t(m.aliasLoses)}
          confirmLabel={removal}
          onConfirm={() => remove.mutateAsync({ term })}
        />
      )}
    </div>
  )
}

export function AliasList(): ReactNode {
  const t = useT()
  const list = useList(['q'], { prefix: 'alias-' })
  const aliases = useOperation(
    'tariff.aliases',
    { ...list.filters, page: list.page, limit: list.limit },
    { keepPrevious: true },
  )
  return (
    <Section description={t(m.aliasesHint)}>
      <DataTable
        actions={<AliasDialog trigger={<Button icon={Plus}>{t(m.addAlias)}</Button>} />}
        label={t(m.aliases)}
        list={list}
        query={aliases}
        rows={aliases.data?.items}
        total={aliases.data?.total}
        rowId={({ term }) => term}
        filters={<SearchFilter list={list} name="q" label={t(m.search)} />}
        columns={[
          { header: t(m.term), cell: ({ term }) => term },
          {
            header: t(m.codes),
            cell: (alias) =>
              alias.codes.length > 0 ? <span className="font-mono">{codesOf(alias)}</span> : <Badge>{t(m.off)}</Badge>,
            grow: true,
          },
          {
            header: t(m.origin),
            cell: ({ origin }) => <Badge tone={origin === 'company' ? 'accent' : 'neutral'}>{t(m[origin])}</Badge>,
            hideBelow: 'sm',
          },
          { header: '', cell: (alias) => <AliasActions alias={alias} /> },
        ]}
      />
    </Section>
  )
}
