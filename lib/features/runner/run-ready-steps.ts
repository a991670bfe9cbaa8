import { setMaxListeners } from 'node:events'
import { type Job, wakeJob } from '@/lib/core/jobs'
import { log } from '@/lib/core/log'
import { singleton } from '@/lib/core/singleton'
import { claimStep, findClaimableRuns, onServerStepReady } from '@/lib/features/workflows'
import type { Gate } from '@/lib/gate/gate'
import { isAppError } from '@/lib/shared/errors'
import { holdClaim, LEASE_MS } from './hold-claim'
import { defaultTokenBudget, stepsAtOnce, stepsPerRun } from './settings'
import { TokenBudget } from './token-budget'

const JOB = 'runner'

interface RunnerState {
  place: { process: 'server' | 'stdio'; companyId?: string; root?: string }
  /** By execution id, for the runs that have a step in this process. */
  runs: Map<string, { steps: number; budget: TokenBudget }>
  steps: number
  listening?: boolean
}

const state = singleton<RunnerState>('runner', () => ({ place: { process: 'server' }, runs: new Map(), steps: 0 }))

/** A stdio process has its own models and files, so it continues only the runs that were started like it. */
export function runStdioSteps(companyId: string, root: string | undefined): void {
  state.place = { process: 'stdio', companyId, root }
}

const hasRoom = (executionId: string): boolean =>
  state.steps < stepsAtOnce() && (state.runs.get(executionId)?.steps ?? 0) < stepsPerRun()

async function startSteps(gate: Gate, companyId: string, executionId: string, stopping: AbortSignal): Promise<void> {
  const company = await gate.contextFor(companyId)
  while (hasRoom(executionId) && !stopping.aborted) {
    const step = await claimStep(company, executionId, LEASE_MS)
    if (!step) return
    const run = state.runs.get(executionId) ?? { steps: 0, budget: new TokenBudget() }
    run.budget.limit = step.tokenBudget ?? defaultTokenBudget()
    state.runs.set(executionId, run)
    run.steps++
    state.steps++
    const work = holdClaim(company, step, run.budget, stopping)
      .catch((err: unknown) => {
        const wasDeleted = isAppError(err) && err.code === 'not_found'
        if (!wasDeleted) log.error({ err, executionId }, 'The outcome of a step was not stored')
      })
      .finally(() => {
        state.steps--
        if (--run.steps === 0) state.runs.delete(executionId)
        wakeJob(JOB)
      })
    gate.track(work)
  }
}

/** Changes made in this process wake it at once. Polling finds those of other processes, and lapsed leases. */
export const runReadySteps: Job<Gate> = {
  name: JOB,
  everyMs: 1000,
  onStdio: true,
  async run(gate, stopping) {
    if (!state.listening) {
      state.listening = true
      setMaxListeners(0, stopping)
      onServerStepReady(() => wakeJob(JOB))
    }
    if (state.steps >= stepsAtOnce()) return
    for (const { companyId, executionId } of await findClaimableRuns({ ...state.place, limit: stepsAtOnce() })) {
      if (!hasRoom(executionId)) continue
      // One run's trouble must not hold up those behind it.
      await startSteps(gate, companyId, executionId, stopping).catch((err: unknown) =>
        log.error({ err, executionId }, 'A step could not be claimed'),
      )
    }
  },
}
