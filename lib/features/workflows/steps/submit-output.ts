import { hash } from 'node:crypto'
import { searchDocument } from '@/lib/core/full-text'
import type { AttemptRef, RunEvent } from '@/lib/features/workflows/engine/types'
import { attemptId } from '@/lib/features/workflows/store/execution'
import { type Applied, transition } from '@/lib/features/workflows/store/transition'
import { insertRows, updateRow } from '@/lib/features/workflows/store/write-rows'
import type { Context } from '@/lib/gate/context'
import { newId } from '@/lib/shared/ids'
import { proseOf, writeHandoff } from './handoff'
import { artifactsOf, type StepOutput, storable } from './output'
import { standingOf } from './standing'

export interface OpenAttempt extends AttemptRef {
  executionId: string
  scope: string
  startedAt: number
}

export const hashOutput = (output: StepOutput): string => hash('sha256', JSON.stringify(output), 'base64url')

/** The output, its artifacts, their search terms and the step's completion commit together or not at all. */
export function submitOutput(ctx: Context, open: OpenAttempt, output: StepOutput): Promise<Applied> {
  const { executionId, scope, step, attempt } = open
  const companyId = ctx.company.id
  const id = attemptId(executionId, open)

  // All that costs time with a large output happens before the lock is taken.
  const artifacts = artifactsOf(output).map((artifact) => ({
    ...{ companyId, executionId, step, attempt, ...artifact },
    id: newId('art'),
    sizeBytes: Buffer.byteLength(artifact.content),
    createdAt: Date.now(),
  }))
  const documents = [
    searchDocument({ companyId, scope }, id, proseOf(output)),
    ...artifacts.map((one) => searchDocument({ companyId, scope }, one.id, `${one.name} ${one.title} ${one.content}`)),
  ]
  const stored = {
    output: JSON.stringify({ ...output, artifacts: undefined }),
    outputHash: hashOutput(output),
    handoff: storable(writeHandoff(output, artifacts)),
  }
  const artifactEvents = artifacts.map(
    ({ id: artifact_id, name, sizeBytes }): RunEvent => ({
      type: 'artifact_stored',
      step,
      metadata: { attempt, artifact_id, name, size_bytes: sizeBytes },
    }),
  )

  const command = { type: 'complete', step, attempt, verdict: output.verdict } as const
  return transition(ctx, executionId, command, async ({ execution, refusal, events, now }, _, sql) => {
    if (refusal) return void events.push({ type: 'error', step, metadata: { attempt, reason: refusal } })
    const standing = JSON.stringify(standingOf(execution.run))
    await updateRow(sql, 'WorkflowAttempt', companyId, id, { ...stored, standing, durationMs: now - open.startedAt })
    await insertRows(sql, 'WorkflowArtifact', artifacts)
    await insertRows(sql, 'SearchDocument', documents)
    events.splice(events.findIndex(({ type }) => type === 'token_validated') + 1, 0, ...artifactEvents)
  })
}
