import { sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import type { Gate } from '@/lib/gate/gate'
import { transition } from './store/transition'

/** Every call on an execution applies its timeouts too. This is for the runs that nobody calls. */
export const timeOutSteps: Job<Gate> = {
  name: 'workflow-timeouts',
  everyMs: 1000,
  onStdio: true,
  async run(gate) {
    const due = await sql.all<{ companyId: string; id: string }>(
      'SELECT "companyId", "id" FROM "WorkflowExecution" WHERE "deadlineAt" <= ? ORDER BY "deadlineAt" LIMIT 100',
      [Date.now()],
    )
    for (const { companyId, id } of due) await transition(await gate.contextFor(companyId), id, { type: 'tick' })
  },
}
