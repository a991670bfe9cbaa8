'use client'

import type { ReactNode } from 'react'
import { DataTable, DescriptionList, DetailDrawer, type List, Loaded, Time } from '@/components/patterns'
import { type OperationOutput, useFormat, useOperation, useT } from '@/components/shell'
import { Code, CodeBlock, Notice, Section } from '@/components/ui'
import { callMessages as m } from '@/lib/shared/messages/calls'
import { common } from '@/lib/shared/messages/common'
import { CallStatusBadge, Duration, SourceName } from './call-labels'

/** Arguments that were cut short are no longer JSON, and show as they were kept. */
function indented(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2)
  } catch {
    return text
  }
}

function CallDetails({
  call,
  onOpen,
}: {
  call: OperationOutput<'calls.get'>
  onOpen: (id: string) => void
}): ReactNode {
  const t = useT()
  const format = useFormat()
  const parentId = call.parentCallId
  return (
    <>
      {call.status === 'running' && <Notice tone="accent">{t(m.unconfirmed)}</Notice>}
      <DescriptionList
        items={[
          [t(common.status), <CallStatusBadge key="status" status={call.status} />],
          [t(common.time), <Time key="time" value={call.startedAt} />],
          [t(m.duration), <Duration key="duration" milliseconds={call.durationMs} />],
          [t(m.caller), call.caller],
          [t(m.key), call.keyName],
          [t(m.source), <SourceName key="source" source={call.source} />],
          [t(m.client), call.client],
          [t(m.address), call.address],
          call.tokens > 0 && [t(m.tokens), format.number(call.tokens)],
          call.points > 0 && [t(m.points), format.number(call.points)],
          [t(m.requestId), <Code key="request">{call.requestId}</Code>],
          parentId !== null && [
            t(m.parent),
            <button key="parent" type="button" className="link font-mono text-xs" onClick={() => onOpen(parentId)}>
              {parentId}
            </button>,
          ],
        ]}
      />
      {call.contentVisible ? (
        <div className="space-y-3">
          <CodeBlock title={t(m.arguments)} code={indented(call.arguments ?? '')} />
          {call.result !== null && <CodeBlock title={t(m.result)} code={call.result} />}
          <p className="text-muted-foreground text-xs">{t(m.excerpt)}</p>
        </div>
      ) : (
        <Notice>{t(m.hidden)}</Notice>
      )}
      {call.children.length > 0 && (
        <Section title={t(m.children)}>
          <DataTable
            label={t(m.children)}
            rows={call.children}
            onOpen={onOpen}
            columns={[
              { header: t(m.tool), cell: (row) => row.tool, grow: true, className: 'font-mono text-xs' },
              { header: t(common.status), cell: (row) => <CallStatusBadge status={row.status} /> },
              { header: t(m.duration), cell: (row) => <Duration milliseconds={row.durationMs} />, align: 'right' },
            ]}
          />
        </Section>
      )}
    </>
  )
}

export function CallDrawer({ list, id }: { list: List; id: string }): ReactNode {
  const t = useT()
  const call = useOperation(
    'calls.get',
    { id },
    { refetchInterval: (data) => (data?.status === 'running' || data?.status === 'timeout') && 2000 },
  )
  return (
    <DetailDrawer list={list} title={call.data ? <code>{call.data.tool}</code> : t(m.title)}>
      <Loaded query={call}>{(data) => <CallDetails call={data} onOpen={list.select} />}</Loaded>
    </DetailDrawer>
  )
}
