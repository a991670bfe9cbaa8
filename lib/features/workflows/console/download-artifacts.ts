import { z } from 'zod'
import { storedProse } from '@/lib/features/workflows/steps/handoff'
import { viewedExecution, viewers } from '@/lib/features/workflows/store/access'
import type { Context } from '@/lib/gate/context'
import { defineOperation, download } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { viewedArtifact } from './get-artifact'
import { zipDownload } from './zip'

const extensions: [RegExp, string][] = [
  [/markdown/, 'md'],
  [/json/, 'json'],
  [/csv/, 'csv'],
  [/html/, 'html'],
  [/svg/, 'svg'],
  [/diff|patch/, 'diff'],
]

/** A name is a label, never a path: all but letters, digits, dots and dashes go. */
function fileNameOf({ name, contentType }: { name: string; contentType: string }): string {
  const safe =
    [...name.replace(/[^\p{L}\p{N}.-]+/gu, '_').replace(/^[._]+|\.+$/g, '')].slice(-60).join('') || 'artifact'
  return /\.\w{1,10}$/.test(safe)
    ? safe
    : `${safe}.${extensions.find(([type]) => type.test(contentType))?.[1] ?? 'txt'}`
}

export const downloadArtifact = defineOperation({
  name: 'workflows.downloadArtifact',
  permission: viewers,
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const artifact = await viewedArtifact(ctx, id)
    return download({ name: fileNameOf(artifact), contentType: 'application/octet-stream', body: [artifact.content] })
  },
})

async function* filesOf({ db }: Context, executionId: string): AsyncIterable<{ path: string; text: string }> {
  const submitted = await db.workflowAttempt.findMany({
    where: { executionId, outputHash: { not: null } },
    select: { id: true, step: true, number: true },
  })
  for (const { id, step, number: attempt } of submitted) {
    const folder = `${step}/attempt-${attempt}`
    const { output } = await db.workflowAttempt.findFirstOrThrow({ where: { id }, select: { output: true } })
    yield { path: `${folder}/output.md`, text: storedProse(output) }
    const artifacts = await db.workflowArtifact.findMany({
      where: { executionId, step, attempt },
      orderBy: { id: 'asc' },
    })
    // The number keeps artifacts of the same name apart.
    yield* artifacts.map((artifact, index) => ({
      path: `${folder}/${index + 1}-${fileNameOf(artifact)}`,
      text: artifact.content,
    }))
  }
}

export const downloadExecution = defineOperation({
  name: 'workflows.downloadAll',
  permission: viewers,
  effect: 'read',
  thread: 'worker',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { workflow } = await viewedExecution(ctx, id)
    return zipDownload(`${workflow}-${id}.zip`, filesOf(ctx, id))
  },
})
