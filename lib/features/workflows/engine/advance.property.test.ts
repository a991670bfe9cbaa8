import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { downstreamOf } from '../definitions/graph'
import type { Phase } from '../definitions/types'
import { advance, newRun, nextClaimable, TOKEN_LIFETIME_MS } from './advance'
import type { AttemptRef, Command, Run } from './types'

const workflows = fc
  .array(
    fc.record({
      edges: fc.nat(127),
      approval: fc.nat(3),
      loop: fc.nat(11),
      retries: fc.nat(2),
      timeout: fc.constantFrom(undefined, undefined, 60),
      runner: fc.constantFrom('client', 'client', 'server' as const),
    }),
    { minLength: 1, maxLength: 7 },
  )
  .map((drafts) =>
    drafts.map(({ edges, approval, loop, ...rest }, index): Phase => {
      const dependsOn = Array.from({ length: index }, (_, i) => `p${i}`).filter((_, i) => (edges >> i) & 1)
      const goto = dependsOn[loop % 4]
      const onChangesRequested = goto ? { goto, max: 1 + (loop % 2) } : undefined
      const fixed = { agent: 'a', description: '', allowParallel: false }
      return { phase: `p${index}`, dependsOn, approval: approval === 0, onChangesRequested, ...fixed, ...rest }
    }),
  )

const rare = ['tick', 'renew', 'pause', 'resume', 'resume', 'fail_step', 'retry_step', 'rerun']
const moves = fc.array(
  fc.record({
    type: fc.oneof(
      { weight: 30, arbitrary: fc.constant('complete') },
      { weight: 12, arbitrary: fc.constantFrom('approve', 'approve', 'send_back') },
      { weight: 24, arbitrary: fc.constantFrom(...rare) },
      { weight: 12, arbitrary: fc.constantFrom('claim', 'claim', 'give_up') },
      { weight: 1, arbitrary: fc.constant('abandon') },
    ),
    // Reaching back among the attempts ever handed out gives duplicates, late replies and races.
    back: fc.oneof(fc.nat(1), fc.nat(8)),
    verdict: fc.constantFrom('approved', 'approved', 'changes_requested', undefined),
    wait: fc.constantFrom(...Array(20).fill(1), 20_000, 61_000, TOKEN_LIFETIME_MS),
    claim: fc.integer({ min: 1, max: 2 }),
  }),
  { minLength: 20, maxLength: 80, size: 'max' },
)

/** Follows a run through what the engine emits, without trusting its state. */
class Observer {
  run: Run
  now = 1
  issued: AttemptRef[] = []
  private accepted = new Map<string, number>()
  private outputs = new Set<string>()
  private completions = new Set<string>()
  private approvals = new Set<string>()
  private loops = new Map<string, number>()
  private open = new Map<string, number>()

  constructor(
    readonly phases: Phase[],
    readonly seen: Set<string>,
  ) {
    this.run = newRun(phases, 'client')
  }

  apply(command: Command) {
    const before = this.run
    const frozen = JSON.stringify(before)
    const ticked = advance(this.phases, before, { type: 'tick' }, this.now)
    const { run, events, attempts, refusal } = advance(this.phases, before, command, this.now)
    expect(JSON.stringify(before)).toBe(frozen)
    if (refusal) expect(JSON.stringify([run, events])).toBe(JSON.stringify([ticked.run, ticked.events]))
    this.seen.add(refusal ?? command.type)

    if (command.type === 'complete' && !refusal) {
      const key = `${command.step}#${command.attempt}`
      expect(this.outputs.has(key), 'one output an attempt').toBe(false)
      this.outputs.add(key)
      const step = before.steps.find(({ name }) => name === command.step)!
      if (step.runner === 'client') expect(this.now - step.startedAt!).toBeLessThan(TOKEN_LIFETIME_MS)
    }
    for (const event of events) this.follow(event.type, event.step!, Number(event.metadata.attempt), command)
    for (const change of attempts) {
      expect(this.open.get(change.step), 'one open attempt a step').toBe(
        change.status === 'running' ? undefined : change.attempt,
      )
      if (change.status === 'running') this.issued.push({ step: change.step, attempt: change.attempt })
      if (change.status === 'running' || change.status === 'awaiting_approval')
        this.open.set(change.step, change.attempt)
      else this.open.delete(change.step)
    }
    if (before.state === 'paused' && run.state === 'paused')
      expect(events.some((e) => e.type === 'step_started')).toBe(false)
    if (before.state === 'abandoned') expect(events).toEqual([])

    // The state goes through JSON between commands, as it does in the database.
    this.run = JSON.parse(JSON.stringify(run))
    expect(this.open.size > 0, `open attempts while ${run.state}`).toBe(
      run.state === 'paused' ? this.open.size > 0 : run.state === 'running',
    )
    if (run.state === 'completed') expect(this.accepted.size).toBe(this.phases.length)
    return refusal
  }

  private follow(type: string, name: string, attempt: number, command: Command) {
    this.seen.add(type)
    const phase = this.phases.find((candidate) => candidate.phase === name)!
    const key = `${name}#${attempt}`
    const withdraw = (from: string) => {
      for (const step of downstreamOf(this.phases, from)) this.accepted.delete(step)
    }
    if (type === 'step_started') {
      expect(
        phase.dependsOn.filter((dependency) => !this.accepted.has(dependency)),
        'unmet dependencies',
      ).toEqual([])
      expect(this.accepted.has(name), 'an accepted step starts again').toBe(false)
    } else if (type === 'approval_granted') {
      expect(command).toMatchObject({ type: 'approve', step: name, attempt })
      this.approvals.add(key)
    } else if (type === 'step_completed') {
      expect([this.completions.has(key), this.outputs.has(key)], 'completed once, with output').toEqual([false, true])
      this.completions.add(key)
      const objects = command.type === 'complete' && command.verdict === 'changes_requested' && phase.onChangesRequested
      if (!objects && (!phase.approval || this.approvals.has(key))) this.accepted.set(name, attempt)
    } else if (type === 'changes_requested') {
      withdraw(phase.onChangesRequested!.goto)
      if (command.type !== 'complete') return
      this.loops.set(name, (this.loops.get(name) ?? 0) + 1)
      expect(this.loops.get(name)).toBeLessThanOrEqual(phase.onChangesRequested!.max)
    } else if (type === 'rerun_requested') {
      withdraw(name)
      for (const step of downstreamOf(this.phases, name)) this.loops.delete(step)
    }
  }

  /** What willing clients, runners and approvers would do from here. */
  finish() {
    for (let turn = 0; turn < 100 && this.run.state !== 'completed'; turn++) {
      this.apply({ type: 'tick' })
      const step = this.run.steps.find(({ status }) => status !== 'pending' && status !== 'completed')
      const ref = { step: step?.name ?? '', attempt: step?.attempt ?? 0 }
      if (this.run.state === 'paused') this.apply({ type: 'resume' })
      else if (step?.status === 'failed') this.apply({ type: 'retry_step', step: step.name })
      else if (step?.status === 'awaiting_approval') this.apply({ type: 'approve', ...ref })
      else if (step) {
        if (step.runner === 'server') expect(nextClaimable(this.run)).toBeDefined()
        expect(this.apply({ type: 'complete', verdict: 'approved', ...ref })).toBeUndefined()
      }
    }
  }
}

test('under random duplicates, races, expiry and pauses no step starts early or completes twice, and no run is stranded', async () => {
  const seen = new Set<string>()
  await fc.assert(
    fc.property(workflows, moves, (phases, script) => {
      const observer = new Observer(phases, seen)
      observer.apply({ type: 'begin' })
      for (const { back, wait, ...move } of script) {
        observer.now += wait
        const ref = observer.issued.at(-1 - (back % observer.issued.length))
        observer.apply({ ...move, ...ref, leaseMs: 30_000, reason: 'because' } as Command)
      }
      if (observer.run.state === 'abandoned') return
      observer.finish()
      expect(observer.run.state).toBe('completed')
    }),
    { seed: 20270102, numRuns: 400 },
  )
  // The scripts must have reached the corners, or the invariants were checked on nothing.
  const corners = ['token_expired', 'approval_sent_back', 'changes_requested', 'workflow_failed', 'step_cancelled']
  expect([...seen]).toEqual(
    expect.arrayContaining([...corners, 'stale_attempt', 'verdict_needed', 'leased', 'give_up']),
  )
}, 60_000)
