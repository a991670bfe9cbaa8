'use client'

import { type ReactNode, useState } from 'react'
import { Loaded } from '@/components/patterns'
import { useOperation, useT } from '@/components/shell'
import { Select } from '@/components/ui'
import { CodeView } from '@/components/workflows/viewer/code-view'
import { execution as m } from '@/lib/shared/messages/workflows-console'
import type { Attempt } from './types'

interface ComparisonProps {
  executionId: string
  attempt: Attempt
  /** The numbers of the step's other attempts that have output. */
  others: number[]
}

export function Comparison({ executionId, attempt, others }: ComparisonProps): ReactNode {
  const t = useT()
  const [other, setOther] = useState(others.findLast((number) => number < attempt.number) ?? others[0] ?? 1)
  const [from, to] = [Math.min(other, attempt.number), Math.max(other, attempt.number)]
  const comparison = useOperation('workflows.compare', { executionId, step: attempt.step, from, to })
  return (
    <>
      <Select
        aria-label={t(m.compareWith)}
        value={other}
        onChange={(event) => setOther(Number(event.target.value))}
        options={others.map((number) => ({
          value: String(number),
          label: t(m.compareWithAttempt, { number }),
        }))}
        className="w-60"
      />
      <Loaded query={comparison}>
        {(changes) => (
          <>
            {changes.map(({ artifact, lines }) => (
              <div key={artifact ?? ''} className="space-y-1">
                <p className="wrap-anywhere font-medium">{artifact ?? t(m.output)}</p>
                <CodeView text={lines} language="diff" unnumbered />
              </div>
            ))}
            {changes.length === 0 && <p className="text-muted-foreground">{t(m.noDifference)}</p>}
          </>
        )}
      </Loaded>
    </>
  )
}
