'use client'

import { diffLines } from 'diff'
import { type ReactNode, useState } from 'react'
import { FormDialog } from '@/components/patterns'
import { type OperationOutput, useAction, useT } from '@/components/shell'
import { cn } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { upstreamsConsole as m } from '@/lib/shared/messages/upstreams-console'

export type UpstreamTool = OperationOutput<'upstreams.get'>['tools'][number]
type Change = NonNullable<UpstreamTool['change']>

interface Row {
  readonly id: number
  readonly same: boolean
  before: string
  after: string
}

/** Each removed block sits beside the block that replaced it. */
function rowsOf({ before, after }: Change): Row[] {
  const parts = diffLines(before, after, { timeout: 500 })
  if (!parts) return [{ id: 0, same: false, before, after }]
  const rows: Row[] = []
  for (const { value, added, removed } of parts) {
    const last = rows.at(-1)
    if (added && last && !last.same) last.after += value
    else
      rows.push({ id: rows.length, same: !added && !removed, before: added ? '' : value, after: removed ? '' : value })
  }
  return rows
}

/** `tool` is as it was when the dialog opened, so what is accepted is what was shown. */
export function ChangeDialog({
  tool,
  change,
  onClose,
}: {
  tool: UpstreamTool
  change: Change
  onClose: () => void
}): ReactNode {
  const t = useT()
  const [rows] = useState(() => rowsOf(change))
  const accept = useAction('upstreams.accept', { success: common.saved })
  const cell = 'wrap-anywhere whitespace-pre-wrap px-3 align-top font-mono text-xs leading-5'
  return (
    <FormDialog
      size="xl"
      title={tool.name}
      description={t(m.reviewHint)}
      submitLabel={t(m.accept)}
      defaultValues={{}}
      onClose={onClose}
      onSubmit={() => accept.mutateAsync({ toolId: tool.id, seen: change.hash })}
    >
      <table className="w-full table-fixed border">
        <thead className="border-b bg-subtle text-left text-muted-foreground text-xs">
          <tr>
            <th className="border-r px-3 py-2 font-medium">{t(m.before)}</th>
            <th className="px-3 py-2 font-medium">{t(m.after)}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, same, before, after }) => (
            <tr key={id}>
              <td className={cn(cell, 'border-r', !same && before && 'bg-danger-soft')}>
                {same ? before : <del className="no-underline">{before}</del>}
              </td>
              <td className={cn(cell, !same && after && 'bg-success-soft')}>
                {same ? after : <ins className="no-underline">{after}</ins>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </FormDialog>
  )
}
