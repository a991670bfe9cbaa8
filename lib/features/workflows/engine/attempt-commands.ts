import type { Draft } from './draft'
import type { AttemptRef, CommandOf, Refusal, Step } from './types'

function current(draft: Draft, ref: AttemptRef, status: Step['status']): Step | undefined {
  const step = draft.find(ref.step)
  return step?.status === status && step.attempt === ref.attempt ? step : undefined
}

function loopBack(draft: Draft, step: Step, goto: string, comment?: string): void {
  step.loops += 1
  step.feedback = undefined
  draft.emit('changes_requested', step, { goto, loop: step.loops })
  draft.rewindTo(goto, { kind: 'changes_requested', comment, review: { step: step.name, attempt: step.attempt } })
}

/** Output is taken while the run is paused too, so that finished work is never lost. */
export function complete(draft: Draft, command: CommandOf<'complete'>): Refusal | undefined {
  const step = current(draft, command, 'running')
  if (!step) return 'stale_attempt'
  const { approval, onChangesRequested: loop } = draft.phaseOf(step)
  if (loop && !command.verdict) return 'verdict_needed'

  if (step.runner === 'client') draft.emit('token_validated', step)
  step.submitted = step.attempt
  const wantsChanges = loop !== undefined && command.verdict === 'changes_requested'
  if (wantsChanges && step.loops < loop.max) {
    draft.complete(step)
    loopBack(draft, step, loop.goto)
  } else if (wantsChanges || approval) {
    draft.endAttempt(step, 'awaiting_approval', 'awaiting_approval')
    step.atLoopLimit = wantsChanges || undefined
    draft.emit('approval_requested', step, { cause: wantsChanges ? 'loop_limit' : 'approval' })
  } else draft.complete(step)
  return undefined
}

/** A decision names the attempt that was read, so it can never accept output that came later. */
export function decide(draft: Draft, command: CommandOf<'approve' | 'send_back'>): Refusal | undefined {
  const step = current(draft, command, 'awaiting_approval')
  if (!step) return 'stale_attempt'
  const { by, reason: comment } = command
  if (command.type === 'approve') {
    draft.emit('approval_granted', step, { by, comment })
    draft.complete(step)
    return undefined
  }
  const goto = step.atLoopLimit ? draft.phaseOf(step).onChangesRequested?.goto : undefined
  draft.emit('approval_sent_back', step, { by, comment })
  draft.endAttempt(step, 'sent_back', 'pending', comment)
  if (goto) loopBack(draft, step, goto, comment)
  else draft.rewindTo(step.name, { kind: 'sent_back', comment })
  return undefined
}

export function claim(draft: Draft, command: CommandOf<'claim'>): Refusal | undefined {
  const step = current(draft, command, 'running')
  if (step?.runner !== 'server') return 'stale_attempt'
  if (draft.run.state !== 'running') return 'wrong_state'
  if (step.lease && step.lease.until > draft.now) return 'leased'
  step.lease = { claim: (step.lease?.claim ?? 0) + 1, until: draft.now + command.leaseMs }
  // The work starts now: time spent queueing, or with no process to run it, is not the step's.
  step.startedAt = draft.now
  draft.startClock(step)
  draft.emit('step_claimed', step, { claim: step.lease.claim })
  return undefined
}

export function actOnLease(draft: Draft, command: CommandOf<'renew' | 'give_up'>): Refusal | undefined {
  const step = current(draft, command, 'running')
  if (!step) return 'stale_attempt'
  if (step.lease?.claim !== command.claim) return 'leased'
  if (command.type === 'give_up') draft.fail(step, command.reason, { final: command.final })
  else step.lease = { claim: command.claim, until: draft.now + command.leaseMs }
  return undefined
}
