'use client'

import { Workflow } from 'lucide-react'
import type { ReactNode } from 'react'
import { EmptyState, Loaded, Markdown, Time } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Card, LinkButton, Section } from '@/components/ui'
import { ApprovalActions } from '@/components/workflows/approval-actions'
import { useTitles } from '@/components/workflows/use-titles'
import { approvalsConsole as m } from '@/lib/shared/messages/approvals-console'

export function WaitingSteps(): ReactNode {
  const t = useT()
  const titles = useTitles()
  const query = useOperation('workflows.approvals', {}, { refetchInterval: 2000 })
  return (
    <Section title={t(m.steps)}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Card>
              <EmptyState icon={Workflow} title={t(m.noSteps)} />
            </Card>
          ) : (
            items.map(({ id, executionId, workflow, title, step, attempt, startedBy, since, preview }) => (
              <Card
                key={id}
                title={`${titles.workflow(workflow)} · ${titles.step(workflow, step)}`}
                description={
                  <>
                    {[title, startedBy].filter(Boolean).join(' · ')} · <Time value={since} as="relative" />
                  </>
                }
              >
                <Markdown>{preview}</Markdown>
                <div className="flex flex-wrap justify-end gap-2 border-t pt-3">
                  <LinkButton
                    variant="ghost"
                    href={`/workflows/executions/${executionId}?step=${encodeURIComponent(step)}`}
                  >
                    {t(m.openRun)}
                  </LinkButton>
                  <ApprovalActions executionId={executionId} step={step} attempt={attempt} />
                </div>
              </Card>
            ))
          )
        }
      </Loaded>
    </Section>
  )
}
