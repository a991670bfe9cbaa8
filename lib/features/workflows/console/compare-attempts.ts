import { structuredPatch } from 'diff'
import { z } from 'zod'
import { nameInput } from '@/lib/features/workflows/inputs'
import { storedProse } from '@/lib/features/workflows/steps/handoff'
import { viewedExecution, viewers } from '@/lib/features/workflows/store/access'
import { attemptId } from '@/lib/features/workflows/store/execution'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { idSchema } from '@/lib/shared/schema'
import { attemptNumber } from './get-attempt'

const TIME_LIMIT_MS = 3000

/** By artifact name, and the output under null. */
async function textsOf(
  { db }: Context,
  executionId: string,
  step: string,
  attempt: number,
): Promise<Map<string | null, string>> {
  const where = { id: attemptId(executionId, { step, attempt }) }
  const { output } = (await db.workflowAttempt.findFirst({ where, select: { output: true } })) ?? notFound()
  const texts = new Map<string | null, string>([[null, storedProse(output)]])
  for (const { name, content } of await db.workflowArtifact.findMany({
    where: { executionId, step, attempt },
    orderBy: { id: 'asc' },
  })) {
    texts.set(name, texts.has(name) ? `${texts.get(name)}\n${content}` : content)
  }
  return texts
}

/** What differs between two attempts: in their output, and in their artifacts paired by name. */
export const compareAttempts = defineOperation({
  name: 'workflows.compare',
  permission: viewers,
  effect: 'read',
  thread: 'worker',
  input: z.object({ executionId: idSchema, step: nameInput, from: attemptNumber, to: attemptNumber }),
  async run(ctx, { executionId, step, from, to }) {
    await viewedExecution(ctx, executionId)
    const [before, after] = [await textsOf(ctx, executionId, step, from), await textsOf(ctx, executionId, step, to)]
    const deadline = Date.now() + TIME_LIMIT_MS
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (name) => before.get(name) !== after.get(name),
    )
    return changed.map((artifact) => {
      const [old = '', current = ''] = [before, after].map((texts) => texts.get(artifact)?.replace(/\n?$/, '\n'))
      const timeout = Math.max(1, deadline - Date.now())
      const { hunks } =
        structuredPatch('', '', old, current, undefined, undefined, { timeout }) ??
        fail('payload_too_large', m.diffTooLarge)
      return { artifact, lines: hunks.map(({ lines }) => lines.join('\n')).join('\n⋯\n') }
    })
  },
})
