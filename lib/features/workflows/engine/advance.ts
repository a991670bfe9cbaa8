import type { Phase } from '@/lib/features/workflows/definitions/types'
import type { Runner } from '@/lib/features/workflows/schema'
import { actOnLease, claim, complete, decide } from './attempt-commands'
import { abandon, begin, failStep, pause, rerun, resume, retryStep } from './control-commands'
import { Draft } from './draft'
import type { Command, CommandOf, Refusal, Run, Transition } from './types'

export const TOKEN_LIFETIME_MS = 24 * 3600_000

/** A phase's own `runner` holds; the others take the run's. */
export const newRun = (phases: readonly Phase[], runner: Runner): Run => ({
  state: 'idle',
  steps: phases.map((phase) => ({
    name: phase.phase,
    runner: phase.runner ?? runner,
    status: 'pending',
    attempt: 0,
    failures: 0,
    loops: 0,
  })),
})

function letTimePass(draft: Draft): void {
  for (const step of draft.run.steps) {
    if (step.status !== 'running') continue
    if (draft.run.state === 'running' && step.deadline && step.deadline <= draft.now) draft.fail(step, 'timeout')
    else if (step.runner === 'client' && (step.startedAt ?? 0) + TOKEN_LIFETIME_MS <= draft.now) {
      // Not a failure: the step gets a new attempt, and with it a new token.
      draft.endAttempt(step, 'expired', 'pending')
      draft.emit('token_expired', step)
    }
  }
}

/** Starts what is ready. A failed step stops only its dependants, so the run fails once nothing else can move. */
function settle(draft: Draft): void {
  const { state, steps, startedAt = draft.now } = draft.run
  if (state !== 'running') return
  for (const step of steps) {
    if (step.status === 'pending' && draft.dependenciesOf(step).every(({ status }) => status === 'completed')) {
      draft.start(step)
    }
  }
  if (steps.some(({ status }) => status === 'running' || status === 'awaiting_approval')) return
  const failed = steps.find(({ status }) => status === 'failed')
  draft.moveTo(failed ? 'failed' : 'completed')
  draft.emit(failed ? 'workflow_failed' : 'workflow_completed', failed, {
    duration_ms: draft.now - startedAt,
    reason: failed?.error,
  })
}

const handlers: {
  [Type in Command['type']]: (draft: Draft, command: CommandOf<Type>) => Refusal | undefined
} = {
  tick: () => undefined,
  begin,
  complete,
  claim,
  renew: actOnLease,
  give_up: actOnLease,
  pause,
  resume,
  abandon,
  fail_step: failStep,
  retry_step: retryStep,
  rerun,
  approve: decide,
  send_back: decide,
}

/** The whole engine: a pure function of a run, a command and the time. */
export function advance(phases: readonly Phase[], run: Run, command: Command, now: number): Transition {
  const draft = new Draft(phases, run, now)
  letTimePass(draft)
  settle(draft)
  const handle = handlers[command.type] as (draft: Draft, command: Command) => Refusal | undefined
  const refusal = handle(draft, command)
  settle(draft)
  return { run: draft.run, events: draft.events, attempts: draft.attempts, refusal }
}

function earliest(run: Run, timeOf: (step: Run['steps'][number]) => number | undefined): number | undefined {
  if (run.state !== 'running') return undefined
  const times = run.steps.flatMap((step) => (step.status === 'running' ? (timeOf(step) ?? []) : []))
  return times.length > 0 ? Math.min(...times) : undefined
}

/** When a step next times out. Tokens expire lazily, or a forgotten run would make an attempt every day. */
export const nextDeadline = (run: Run): number | undefined => earliest(run, (step) => step.deadline)

/** From when a server runner can claim a step of this run. */
export const nextClaimable = (run: Run): number | undefined =>
  earliest(run, (step) => (step.runner === 'server' ? (step.lease?.until ?? step.startedAt) : undefined))
