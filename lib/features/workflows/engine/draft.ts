import { downstreamOf } from '@/lib/features/workflows/definitions/graph'
import type { Phase } from '@/lib/features/workflows/definitions/types'
import type { EventType, ExecutionState } from '@/lib/features/workflows/schema'
import type { AttemptChange, Feedback, Run, RunEvent, Step } from './types'

type Ending = Exclude<AttemptChange['status'], 'running'>

/** A private copy of a run, and the moves that commands are made of. Each move records its own events. */
export class Draft {
  readonly run: Run
  readonly events: RunEvent[] = []
  readonly attempts: AttemptChange[] = []

  constructor(
    private readonly phases: readonly Phase[],
    run: Run,
    readonly now: number,
  ) {
    // Steps' nested values are replaced, never changed in place.
    this.run = { ...run, steps: run.steps.map((step) => ({ ...step })) }
  }

  find(name: string): Step | undefined {
    return this.run.steps.find((step) => step.name === name)
  }

  phaseOf(step: Step): Phase {
    return this.phases[this.run.steps.indexOf(step)] as Phase
  }

  dependenciesOf(step: Step): Step[] {
    const { dependsOn } = this.phaseOf(step)
    return this.run.steps.filter((other) => dependsOn.includes(other.name))
  }

  emit(type: EventType, step?: Step, metadata: RunEvent['metadata'] = {}): void {
    this.events.push(
      step ? { type, step: step.name, metadata: { attempt: step.attempt, ...metadata } } : { type, metadata },
    )
  }

  moveTo(state: ExecutionState, metadata: RunEvent['metadata'] = {}): void {
    const { run } = this
    this.emit('workflow_state_transition', undefined, { from: run.state, to: state, ...metadata })
    run.state = state
    run.pausedAt = state === 'paused' ? this.now : undefined
    run.finishedAt = state === 'running' || state === 'paused' ? undefined : this.now
  }

  start(step: Step): void {
    step.status = 'running'
    step.attempt += 1
    step.startedAt = this.now
    step.finishedAt = undefined
    step.error = undefined
    // A server step's clock starts when a runner takes it, so that waiting for a free runner cannot time it out.
    if (step.runner === 'client') this.startClock(step)
    const inputs = this.dependenciesOf(step).map(({ name, attempt }) => ({ step: name, attempt }))
    const { name, attempt, feedback, submitted } = step
    this.attempts.push({ step: name, attempt, status: 'running', inputs, feedback, previous: submitted })
    this.emit('step_started', step, { runner: step.runner })
    if (step.runner === 'client') this.emit('token_generated', step)
  }

  startClock(step: Step): void {
    const { timeout } = this.phaseOf(step)
    if (timeout) step.deadline ??= this.now + Math.ceil(timeout * 1000)
  }

  endAttempt(step: Step, ending: Ending, status: Step['status'], note?: string): void {
    this.attempts.push({ step: step.name, attempt: step.attempt, status: ending, note })
    step.status = status
    step.finishedAt = this.now
    step.deadline = undefined
    step.lease = undefined
    step.atLoopLimit = undefined
  }

  complete(step: Step): void {
    this.endAttempt(step, 'completed', 'completed')
    step.feedback = undefined
    this.emit('step_completed', step, { duration_ms: this.now - (step.startedAt ?? this.now) })
  }

  fail(step: Step, reason: string, { by, final }: { by?: string; final?: boolean } = {}): void {
    step.failures += 1
    const retry = !final && step.failures <= this.phaseOf(step).retries
    this.endAttempt(step, 'failed', retry ? 'pending' : 'failed', reason)
    step.error = reason
    this.emit('step_failed', step, { reason, by })
    if (!retry) return
    step.feedback ??= { kind: 'retry', comment: reason }
    this.emit('step_retried', step, { automatic: true })
  }

  /** Makes a step pending again, cancelling whatever it has open. */
  reset(step: Step): void {
    if (step.status === 'running' || step.status === 'awaiting_approval') {
      this.endAttempt(step, 'cancelled', 'pending')
      this.emit('step_cancelled', step)
    }
    step.status = 'pending'
    step.failures = 0
    step.error = undefined
  }

  /** Everything built on a step's output is done again with it, approvals included. */
  rewindTo(name: string, feedback: Feedback): Step[] {
    const affected = downstreamOf(this.phases, name)
    const steps = this.run.steps.filter((step) => affected.has(step.name))
    for (const step of steps) {
      this.reset(step)
      if (step.name === name) step.feedback = feedback
    }
    return steps
  }
}
