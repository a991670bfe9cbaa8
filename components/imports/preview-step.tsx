'use client'

import { type ReactNode, useState } from 'react'
import { Stat, StatRow } from '@/components/patterns'
import { downloadUrl, useFormat, useT } from '@/components/shell'
import { Notice, Progress, Tabs } from '@/components/ui'
import type { ImportChoices, ImportResult } from '@/lib/features/imports/schema'
import { importTexts as m } from '@/lib/shared/messages/imports-console'
import { ColumnMapping } from './column-mapping'
import { FormatMenu } from './export-menu'
import { NewRows, Overwrites, Refusals } from './preview-rows'
import { OptionFields, ReadingChoices } from './reading-choices'
import type { ChoicesProps, Preview } from './types'

export function Counts(counts: ImportResult & { refused?: number }): ReactNode {
  const t = useT()
  const format = useFormat()
  return (
    <StatRow>
      {(['created', 'updated', 'unchanged', 'refused', 'skipped'] as const).map((name) => {
        const count = counts[name]
        return count !== undefined && <Stat key={name} label={t(m[name])} value={format.number(count)} />
      })}
    </StatRow>
  )
}

export function ReportMenu({ input }: { input: ImportChoices & { id: string } }): ReactNode {
  const t = useT()
  return <FormatMenu label={t(m.report)} href={(format) => downloadUrl('imports.report', { ...input, format })} />
}

interface PreviewStepProps extends ChoicesProps {
  id: string
  query: { data: Preview | undefined; error: Error | null }
}

function Remarks({ preview, kind }: { preview: Preview; kind: ChoicesProps['kind'] }): ReactNode {
  const t = useT()
  if (preview.problem) return <Notice tone="danger">{preview.problem}</Notice>
  const ignored = kind.keepsUnknown ? [] : preview.columns.filter(({ field, sample }) => !field && sample)
  const hasWork = preview.created + preview.updated + preview.refused > 0
  return (
    <>
      <Counts {...preview} />
      {!hasWork && <Notice>{t(preview.unchanged ? m.nothingToChange : m.noRows)}</Notice>}
      {preview.skippedSheets.length > 0 && (
        <Notice tone="warning">{t(m.skippedSheets, { names: preview.skippedSheets.join(', ') })}</Notice>
      )}
      {ignored.length > 0 && (
        <Notice tone="warning">{t(m.ignoredColumns, { names: ignored.map(({ label }) => label).join(', ') })}</Notice>
      )}
    </>
  )
}

export function PreviewStep({ id, query, ...props }: PreviewStepProps): ReactNode {
  const t = useT()
  const preview = query.data
  if (query.error) return <Notice tone="danger">{query.error.message}</Notice>
  if (preview?.id !== id) {
    return (
      <div className="space-y-2 py-6">
        <p className="font-medium">{t(m.reading)}</p>
        <Progress label={t(m.reading)} value={null} />
      </div>
    )
  }
  const report = <ReportMenu input={{ ...props.choices, id }} />
  const tabs = [
    { value: 'refused', shown: preview.refused > 0, content: <Refusals preview={preview} report={report} /> },
    { value: 'updated', shown: preview.updated > 0, content: <Overwrites preview={preview} /> },
    { value: 'created', shown: preview.created > 0, content: <NewRows preview={preview} kind={props.kind} /> },
    { value: 'columns', shown: true, content: <ColumnMapping preview={preview} {...props} /> },
    { value: 'settings', shown: true, content: <ReadingChoices preview={preview} {...props} /> },
  ] as const
  return (
    <>
      <Remarks preview={preview} kind={props.kind} />
      <OptionFields {...props} />
      <PreviewTabs
        first={preview.isGarbled ? 'settings' : undefined}
        tabs={tabs.filter(({ shown }) => shown).map((tab) => ({ ...tab, label: t(m[tab.value]) }))}
      />
    </>
  )
}

interface PreviewTabsProps {
  first?: string
  tabs: { value: string; label: string; content: ReactNode }[]
}

/** Opens on what most needs a look, and stays where it is while the user's choices add and remove other tabs. */
function PreviewTabs({ first, tabs }: PreviewTabsProps): ReactNode {
  const [chosen, setChosen] = useState(first ?? tabs[0]?.value)
  const current = tabs.find(({ value }) => value === chosen) ?? tabs[0]
  return <Tabs tabs={tabs} value={current?.value} onChange={setChosen} />
}
