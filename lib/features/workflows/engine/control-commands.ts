import type { Draft } from './draft'
import type { CommandOf, Refusal, Step } from './types'

/** Picks up a run that was made in the console. Harmless on any other. */
export function begin(draft: Draft): undefined {
  if (draft.run.state !== 'idle') return
  draft.run.startedAt = draft.now
  draft.moveTo('running')
  draft.emit('workflow_started')
}

export function pause(draft: Draft, { by, reason }: CommandOf<'pause'>): Refusal | undefined {
  if (draft.run.state === 'running') draft.moveTo('paused', { by, reason })
  return draft.run.state === 'paused' ? undefined : 'wrong_state'
}

export function resume(draft: Draft, { by, reason }: CommandOf<'resume'>): Refusal | undefined {
  begin(draft)
  const { state, steps, pausedAt } = draft.run
  if (state !== 'paused') return state === 'running' ? undefined : 'wrong_state'
  for (const step of steps) if (step.deadline) step.deadline += draft.now - (pausedAt ?? draft.now)
  draft.moveTo('running', { by, reason })
  return undefined
}

export function abandon(draft: Draft, { by, reason }: CommandOf<'abandon'>): Refusal | undefined {
  const { state, steps } = draft.run
  if (state === 'completed') return 'wrong_state'
  if (state === 'abandoned') return undefined
  for (const step of steps) if (step.status === 'running' || step.status === 'awaiting_approval') draft.reset(step)
  draft.moveTo('abandoned', { by, reason })
  return undefined
}

/** The named step, or the only one with the first of these statuses that any step has. */
function choose(draft: Draft, name: string | undefined, statuses: Step['status'][]): Step | Refusal {
  if (draft.run.state === 'abandoned') return 'wrong_state'
  if (name !== undefined) {
    const step = draft.find(name)
    if (!step) return 'unknown_step'
    return statuses.includes(step.status) ? step : 'wrong_step_status'
  }
  for (const status of statuses) {
    const [first, second] = draft.run.steps.filter((step) => step.status === status)
    if (first) return second ? 'step_needed' : first
  }
  return 'wrong_state'
}

export function failStep(draft: Draft, { step: name, by, reason }: CommandOf<'fail_step'>): Refusal | undefined {
  const step = choose(draft, name, ['running'])
  if (typeof step === 'string') return step
  draft.fail(step, reason ?? '', { by })
  return undefined
}

/** Without a name, every failed step: one cause, such as a wrong key, fails all branches at once. */
export function retryStep(draft: Draft, { step: name, by, reason }: CommandOf<'retry_step'>): Refusal | undefined {
  const failed = draft.run.steps.filter(({ status }) => status === 'failed')
  const names = name === undefined && failed.length > 0 ? failed.map((step) => step.name) : [name]
  for (const one of names) {
    const step = choose(draft, one, ['failed', 'running'])
    if (typeof step === 'string') return step
    const comment = reason ?? step.error
    if (comment && (!step.feedback || step.feedback.kind === 'retry')) step.feedback = { kind: 'retry', comment }
    draft.reset(step)
    draft.emit('step_retried', step, { automatic: false, by, reason })
  }
  if (draft.run.state === 'failed') draft.moveTo('running', { by })
  return undefined
}

export function rerun(draft: Draft, { step: name, by, reason }: CommandOf<'rerun'>): Refusal | undefined {
  const step = choose(draft, name, ['running', 'awaiting_approval', 'completed', 'failed'])
  if (typeof step === 'string') return step
  draft.emit('rerun_requested', step, { by, reason })
  for (const affected of draft.rewindTo(name, { kind: 'rerun', comment: reason })) affected.loops = 0
  if (draft.run.state === 'failed' || draft.run.state === 'completed') draft.moveTo('running', { by })
  return undefined
}
