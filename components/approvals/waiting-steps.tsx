'use client'

import type { ReactNode } from 'react'
import { Loaded, Markdown, Time } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Card, LinkButton, Section } from '@/components/ui'
import { ApprovalActions } from '@/components/workflows/approval-actions'
import { approvalsConsole as m } from '@/lib/shared/messages/approvals-console'

export function WaitingSteps(): ReactNode {
  const t = useT()
  const query = useOperation('workflows.approvals', {}, { refetchInterval: 2000 })
  return (
    <Section title={t(m.steps)}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <p className="text-muted-foreground">{t(m.noSteps)}</p>
          ) : (
            items.map(({ id, executionId, workflow, title, step, attempt, startedBy, since, preview }) => (
              <Card
                key={id}
                title={`${workflow} · ${step}`}
                description={
                  <>
                    {[title, startedBy].filter(Boolean).join(' · ')} · <Time value={since} as="relative" />
                  </>
                }
                actions={
                  <>
                    <LinkButton
                      variant="ghost"
                      href={`/workflows/executions/${executionId}?step=${encodeURIComponent(step)}`}
                    >
                      {t(m.openRun)}
                    </LinkButton>
                    <ApprovalActions executionId={executionId} step={step} attempt={attempt} />
                  </>
                }
              >
                <Markdown>{preview}</Markdown>
              </Card>
            ))
          )
        }
      </Loaded>
    </Section>
  )
}
