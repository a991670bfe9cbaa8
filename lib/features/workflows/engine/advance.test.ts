import { expect, test } from 'vitest'
import { parseDefinition } from '../definitions/parse-definition'
import { advance, newRun, nextClaimable, nextDeadline, TOKEN_LIFETIME_MS } from './advance'
import type { Command } from './types'

function begin(...phases: string[]) {
  const source = `---\nname: w\ndescription: d\nphases:\n${phases.map((p) => `  - {agent: x, phase: ${p}}`).join('\n')}\n---`
  const plan = parseDefinition('workflow', 'w.md', source).definition!.phases
  const world = {
    run: newRun(plan, 'client'),
    now: 1000,
    send(command: Command) {
      const transition = advance(plan, world.run, command, world.now)
      world.run = transition.run
      return transition
    },
    on: (step: string, type: string, rest = {}) =>
      world.send({
        type,
        step,
        attempt: world.run.steps.find(({ name }) => name === step)!.attempt,
        ...rest,
      } as Command),
    statuses: () => world.run.steps.map((step) => step.status).join(' '),
  }
  world.send({ type: 'begin' })
  return world
}

test('parallel phases start together, and the next gets all their outputs', () => {
  const w = begin('a, allowParallel: true', 'b, allowParallel: true', 'c')
  expect(w.statuses()).toBe('running running pending')
  w.on('b', 'complete')
  expect(w.statuses()).toBe('running completed pending')
  expect(w.on('a', 'complete').attempts.at(-1)).toMatchObject({
    step: 'c',
    inputs: [
      { step: 'a', attempt: 1 },
      { step: 'b', attempt: 1 },
    ],
  })
})

test('a failed branch lets the others finish, then fails the run; a retry reopens it', () => {
  const w = begin('a, allowParallel: true, retries: 1', 'b, allowParallel: true', 'c')
  expect(w.send({ type: 'fail_step' }).refusal).toBe('step_needed')
  w.on('a', 'fail_step')
  expect(w.run.steps[0]).toMatchObject({ status: 'running', attempt: 2 })
  w.on('a', 'fail_step')
  expect([w.run.state, w.statuses()]).toEqual(['running', 'failed running pending'])
  w.on('b', 'complete')
  expect(w.run.state).toBe('failed')
  w.send({ type: 'retry_step' })
  expect([w.run.state, w.statuses()]).toEqual(['running', 'running completed pending'])
})

test('a retry that names no step takes every failed one, and leaves those that run', () => {
  const w = begin('a, allowParallel: true', 'b, allowParallel: true', 'c, allowParallel: true')
  w.on('a', 'fail_step')
  w.on('c', 'fail_step')
  w.send({ type: 'retry_step' })
  expect([w.statuses(), w.run.steps.map(({ attempt }) => attempt)]).toEqual(['running running running', [2, 1, 2]])
})

test('neither retrying nor failing gets a step past its approval, and a late approval accepts nothing newer', () => {
  const w = begin('a, approval: true', 'b')
  w.on('a', 'complete')
  expect([w.on('a', 'retry_step').refusal, w.on('a', 'fail_step').refusal]).toEqual([
    'wrong_step_status',
    'wrong_step_status',
  ])
  expect(w.on('a', 'send_back', { reason: 'Shorter' }).attempts.at(-1)).toMatchObject({
    attempt: 2,
    previous: 1,
    feedback: { kind: 'sent_back', comment: 'Shorter' },
  })
  w.on('a', 'complete')
  expect(w.send({ type: 'approve', step: 'a', attempt: 1 }).refusal).toBe('stale_attempt')
  w.on('a', 'approve')
  expect(w.statuses()).toBe('completed running')
})

test('a loop runs to its max, then a person chooses between another round and going on', () => {
  const w = begin('build', 'review, onChangesRequested: {goto: build, max: 1}', 'ship')
  const round = () => {
    w.on('build', 'complete')
    w.on('review', 'complete', { verdict: 'changes_requested' })
    return w.statuses()
  }
  expect(round()).toBe('running pending pending')
  expect(round()).toBe('completed awaiting_approval pending')
  w.on('review', 'send_back', { reason: 'Once more' })
  expect(w.run.steps[0]?.feedback).toEqual({
    kind: 'changes_requested',
    comment: 'Once more',
    review: { step: 'review', attempt: 2 },
  })
  expect(round()).toBe('completed awaiting_approval pending')
  w.on('review', 'approve')
  expect(w.statuses()).toBe('completed completed running')
})

test('a pause stops the timeout and takes output, but starts nothing', () => {
  const w = begin('a, timeout: 1m', 'b')
  w.now += 40_000
  w.send({ type: 'pause' })
  w.now += 3_600_000
  w.send({ type: 'resume' })
  expect(nextDeadline(w.run)).toBe(w.now + 20_000)
  w.send({ type: 'pause' })
  w.on('a', 'complete')
  expect(w.statuses()).toBe('completed pending')
})

test('output after the timeout is refused, and the step has failed', () => {
  const w = begin('a, timeout: 90')
  w.now += 90_000
  expect(w.on('a', 'complete').refusal).toBe('stale_attempt')
  expect(w.run).toMatchObject({ state: 'failed', steps: [{ error: 'timeout' }] })
})

test('an expired token gives way to a new attempt without using up a retry', () => {
  const w = begin('a')
  w.now += TOKEN_LIFETIME_MS
  expect(w.on('a', 'complete').refusal).toBe('stale_attempt')
  expect(w.run.steps[0]).toMatchObject({ status: 'running', attempt: 2, failures: 0 })
})

test('a server step has one holder at a time, and a lapsed holder cannot fail it', () => {
  const w = begin('a, runner: server')
  w.on('a', 'claim', { leaseMs: 500 })
  expect(w.on('a', 'claim', { leaseMs: 500 }).refusal).toBe('leased')
  expect(nextClaimable(w.run)).toBe(1500)
  w.now = 1500
  expect(w.on('a', 'claim', { leaseMs: 500 }).refusal).toBeUndefined()
  expect(w.on('a', 'give_up', { claim: 1, reason: 'x' }).refusal).toBe('leased')
  w.on('a', 'give_up', { claim: 2, reason: 'x' })
  expect(w.run.state).toBe('failed')
})
