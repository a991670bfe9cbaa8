import type { Db } from '@/lib/core/db'
import { searchDocument } from '@/lib/core/full-text'
import { requireSubagents, resolveModel } from '@/lib/features/models'
import type { Phase } from '@/lib/features/workflows/definitions/types'
import { newRun } from '@/lib/features/workflows/engine/advance'
import { libraryOf } from '@/lib/features/workflows/library/load-library'
import type { Runner } from '@/lib/features/workflows/schema'
import { lastingRef } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { placeOf } from './access'
import { columnsOf, type Execution, scopeOf } from './execution'
import { announce, applyCommand } from './transition'
import { insertRows } from './write-rows'

const TITLE_CHARS = 160

export interface NewExecution {
  workflow: string
  task: string
  runner: Runner
  handle?: string
  tokenBudget?: number
  /** The caller, unless the console makes the run for another client. */
  ownerId?: string
  /** Stay idle until a client picks it up, unless the server has the first steps. */
  waitForClient?: boolean
}

/** What the server cannot do is refused now, not after the steps before it have been paid for. */
async function checkServerPhases(ctx: Context, phases: readonly Phase[], task: string): Promise<void> {
  if (phases.length === 0) return
  for (const { phase: step, files } of phases) {
    if (files === 'edit') fail('invalid_input', m.serverCannotEdit, { step })
    if (files === 'read' && !placeOf(ctx).root) fail('not_configured', m.serverHasNoRoot, { step })
  }
  if (!task && phases.some(({ dependsOn }) => dependsOn.length === 0)) fail('invalid_input', m.serverNeedsTask)
  await requireSubagents(ctx)
  for (const model of new Set(phases.map((phase) => phase.model))) await resolveModel(ctx, model)
}

export async function createExecution(
  ctx: Context,
  { workflow, task, runner, handle, tokenBudget, ownerId = ctx.caller.ownerId, waitForClient }: NewExecution,
  alongside?: (db: Db, id: string) => Promise<void>,
): Promise<Execution> {
  const { pinned, json, hash } = (await libraryOf(ctx, ctx.company.locale)).pin(workflow)
  const serverPhases = pinned.workflow.phases.filter((phase) => (phase.runner ?? runner) === 'server')
  // The other client could steer those steps through its outputs, and so read with the starter's rights.
  if (ownerId !== ctx.caller.ownerId && serverPhases.length > 0) fail('invalid_input', m.serverForOthers)
  await checkServerPhases(ctx, serverPhases, task)
  const idle = waitForClient && !serverPhases.some(({ dependsOn }) => dependsOn.length === 0)

  const now = Date.now()
  const id = newId('exe', now)
  const companyId = ctx.company.id
  const run = newRun(pinned.workflow.phases, runner)
  const data = {
    ...{ companyId, id, ownerId, workflow, task, tokenBudget },
    ...columnsOf(run, now),
    handle: handle ?? id,
    title: task.slice(0, TITLE_CHARS).toWellFormed().replace(/\s+/g, ' '),
    pinHash: hash,
    createdAt: now,
    startedBy: ctx.caller.name,
    starter: JSON.stringify({ starter: lastingRef(ctx.caller), parentCallId: ctx.callId }),
    ...placeOf(ctx),
  }
  const documents = task ? [searchDocument({ companyId, scope: scopeOf(data) }, id, task)] : []

  const applied = await ctx.transaction(async (db, sql) => {
    const insertPin =
      'INSERT INTO "WorkflowPin" ("companyId", "hash", "definitions") VALUES (?, ?, ?) ON CONFLICT DO NOTHING'
    await sql.run(insertPin, [companyId, hash, json])
    const row = await db.workflowExecution.create({ data })
    await insertRows(sql, 'SearchDocument', documents)
    return applyCommand(sql, { ...row, run, pinned }, { type: idle ? 'tick' : 'begin' }, now, async ({ events }) => {
      events.unshift({ type: 'workflow_created', metadata: { workflow, by: ctx.caller.name } })
      await alongside?.(db, id)
    })
  })
  announce(applied)
  return applied.execution
}
