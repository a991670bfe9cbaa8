import { placeholders, sql } from '@/lib/core/db'
import type { AttemptRef, Briefing } from '@/lib/features/workflows/engine/types'
import { attemptId, type Execution, phaseOf } from '@/lib/features/workflows/store/execution'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { translator } from '@/lib/shared/i18n'
import { quotedAttempts, writeInstructions } from './write-instructions'

export interface StepBrief {
  agentName: string
  agentContent: string
  instructions: string
}

async function readAttempts(
  execution: Execution,
  refs: AttemptRef[],
  column: 'briefing' | 'handoff',
): Promise<Map<string, string>> {
  if (refs.length === 0) return new Map()
  const ids = refs.map((ref) => attemptId(execution.id, ref))
  const rows = await sql.all<{ id: string; text: string }>(
    `SELECT "id", "${column}" AS "text" FROM "WorkflowAttempt" WHERE "companyId" = ? AND "id" IN (${placeholders(ids)})`,
    [execution.companyId, ...ids],
  )
  return new Map(rows.map(({ id, text }) => [id, text]))
}

/** What whoever does an attempt is given. It is in the company's language, also when the console shows it. */
export async function briefStep(ctx: Context, execution: Execution, ref: AttemptRef): Promise<StepBrief> {
  const [stored] = (await readAttempts(execution, [ref], 'briefing')).values()
  const briefing = JSON.parse(stored ?? notFound()) as Briefing
  const handoffs = await readAttempts(execution, quotedAttempts(ref.step, briefing), 'handoff')
  const { handle, task, pinned, run } = execution
  const phase = phaseOf(execution, ref.step)
  return {
    agentName: phase.agent,
    agentContent: pinned.agents.find(({ name }) => name === phase.agent)?.content ?? '',
    instructions: writeInstructions(translator(ctx.company.locale), {
      ...{ task, pinned, phase, briefing },
      executionId: handle,
      runner: run.steps.find(({ name }) => name === ref.step)?.runner ?? 'client',
      handoffOf: (quoted) => handoffs.get(attemptId(execution.id, quoted)) ?? '',
    }),
  }
}
