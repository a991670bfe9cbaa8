import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { z } from 'zod'
import { nameInput } from '@/lib/features/workflows/inputs'
import { proseOf } from '@/lib/features/workflows/steps/handoff'
import { viewedExecution, viewers } from '@/lib/features/workflows/store/access'
import { attemptId } from '@/lib/features/workflows/store/execution'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { idSchema } from '@/lib/shared/schema'
import { attemptNumber } from './get-attempt'

const TIME_LIMIT_MS = 3000

async function textsOf(
  { db }: Context,
  executionId: string,
  step: string,
  attempt: number,
): Promise<Map<string, string>> {
  const where = { id: attemptId(executionId, { step, attempt }) }
  const { output } = (await db.workflowAttempt.findFirst({ where, select: { output: true } })) ?? notFound()
  const texts = new Map([['output', proseOf(JSON.parse(output ?? '{}'))]])
  for (const { name, content } of await db.workflowArtifact.findMany({
    where: { executionId, step, attempt },
    orderBy: { id: 'asc' },
  })) {
    const key = `artifacts/${name}`
    texts.set(key, texts.has(key) ? `${texts.get(key)}\n${content}` : content)
  }
  return texts
}

/** One unified diff of two attempts' outputs, and of their artifacts paired by name. */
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
    const patches = [...new Set([...before.keys(), ...after.keys()])].map((name) => {
      if (before.get(name) === after.get(name)) return ''
      const [old, current] = [before.get(name), after.get(name)].map((text) => (text ? text.replace(/\n?$/, '\n') : ''))
      const options = { timeout: Math.max(1, deadline - Date.now()), headerOptions: FILE_HEADERS_ONLY }
      const patch = createTwoFilesPatch(
        `${from}/${name}`,
        `${to}/${name}`,
        old ?? '',
        current ?? '',
        undefined,
        undefined,
        options,
      )
      return patch ?? fail('payload_too_large', m.diffTooLarge)
    })
    return { patch: patches.join('') }
  },
})
