'use client'

import { Download, Plus, Upload } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { parseAsStringLiteral, useQueryState } from 'nuqs'
import { type ReactNode, useState } from 'react'
import { DataTable, Page, SearchFilter, useList } from '@/components/patterns'
import { downloadUrl, type OperationOutput, useOperation, useSession, useT } from '@/components/shell'
import { Badge, Button, LinkButton, Segmented } from '@/components/ui'
import { definitionHref } from '@/components/workflows/addresses'
import { definitionKinds } from '@/lib/features/workflows/schema'
import { common } from '@/lib/shared/messages/common'
import { library as m, originNames } from '@/lib/shared/messages/workflows-console'
import { ImportDefinitions } from './import-definitions'

type Row = OperationOutput<'library.list'>[number]

export const kindParameter = parseAsStringLiteral(definitionKinds).withDefault('workflow')

/** The name stays in sight, since calls and other definitions use it. */
const nameOf = ({ name, title }: Row): ReactNode => (
  <>
    {title ?? name} {title && <span className="font-normal text-muted-foreground max-sm:hidden">{name}</span>}
  </>
)

export function LibraryPage(): ReactNode {
  const t = useT()
  const router = useRouter()
  const mayEdit = useSession().can('workflows.manage')
  const [kind, setKind] = useQueryState('kind', kindParameter)
  const [importing, setImporting] = useState(false)
  const list = useList(['q'])
  const definitions = useOperation('library.list', {})
  const wanted = list.filters.q?.trim().toLowerCase() ?? ''
  const rows = definitions.data?.filter(
    (row) =>
      row.kind === kind && [row.name, row.title, row.description, ...row.tags].join(' ').toLowerCase().includes(wanted),
  )
  const actions = (
    <>
      <LinkButton download icon={Download} href={downloadUrl('library.export', {})}>
        {t(m.export)}
      </LinkButton>
      {mayEdit && (
        <Button icon={Upload} aria-haspopup="dialog" onClick={() => setImporting(true)}>
          {t(m.import)}
        </Button>
      )}
      {mayEdit && (
        <LinkButton variant="primary" icon={Plus} href={definitionHref(kind)}>
          {t(m.newOf[kind])}
        </LinkButton>
      )}
    </>
  )
  const originOf = ({ problems, origin, overrides }: Row): ReactNode =>
    problems.length > 0 ? (
      <Badge tone="danger">{t(m.faulty)}</Badge>
    ) : (
      <Badge tone={origin === 'built_in' ? 'neutral' : 'accent'}>
        {t(origin === 'console' && overrides ? m.overridden : originNames[origin])}
      </Badge>
    )

  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={actions}>
      <DataTable<Row>
        label={t(m.title)}
        list={list}
        query={definitions}
        rows={rows}
        rowId={(row) => row.name}
        onOpen={(name) => router.push(definitionHref(kind, name))}
        filters={
          <>
            <Segmented
              label={t(m.kind)}
              value={kind}
              onChange={setKind}
              options={definitionKinds.map((value) => ({ value, label: t(m.kinds[value]) }))}
            />
            <SearchFilter list={list} name="q" />
          </>
        }
        columns={[
          { header: t(common.name), cell: nameOf },
          {
            header: t(common.description),
            cell: (row) => row.problems[0]?.text ?? row.description,
            grow: true,
            fold: true,
          },
          ...(kind === 'workflow'
            ? [{ header: t(m.steps), cell: (row: Row) => row.steps?.length, align: 'right', hideBelow: 'md' } as const]
            : []),
          { header: t(m.origin), cell: originOf },
        ]}
      />
      {importing && <ImportDefinitions onClose={() => setImporting(false)} />}
    </Page>
  )
}
