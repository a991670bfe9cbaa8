'use client'

import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSite } from '@/components/connect/client-setup'
import { curlCommand } from '@/components/connect/clients'
import { EmptyState } from '@/components/patterns'
import { type OperationInput, type OperationOutput, useFormat, useT } from '@/components/shell'
import { Badge, Card, CodeBlock } from '@/components/ui'
import { callMessages, statusNames } from '@/lib/shared/messages/calls'
import { connectMessages } from '@/lib/shared/messages/connect'
import { playgroundMessages as m } from '@/lib/shared/messages/playground'

interface OutcomeProps {
  call: OperationInput<'tools.try'> | undefined
  outcome: OperationOutput<'tools.try'> | undefined
}

// On a narrow screen the answer is under the form, and beside a long form it starts above the button.
const reveal = (element: HTMLElement | null): void =>
  void element?.closest('section')?.scrollIntoView({ block: 'nearest' })

export function Outcome({ call, outcome }: OutcomeProps): ReactNode {
  const t = useT()
  const format = useFormat()
  const site = useSite()
  if (!call || !outcome) {
    return (
      <Card>
        <EmptyState icon={Play} title={t(m.idle)} description={t(m.idleHint)} />
      </Card>
    )
  }
  const status = (
    <span ref={reveal} role="status" className="flex items-center gap-2 text-muted-foreground tabular-nums">
      {format.duration(outcome.durationMs)}
      <Badge tone={outcome.ok ? 'success' : 'danger'}>{t(outcome.ok ? statusNames.success : m.failed)}</Badge>
    </span>
  )
  return (
    <Card title={t(callMessages.result)} actions={status}>
      <CodeBlock title={t(m.text)} code={outcome.text} />
      {outcome.data && <CodeBlock title={t(m.structured)} code={outcome.data} />}
      <CodeBlock
        title={t(m.curl)}
        code={curlCommand(site, t(connectMessages.keyPlaceholder), 'tools/call', {
          name: call.tool,
          arguments: call.arguments,
        })}
      />
    </Card>
  )
}
