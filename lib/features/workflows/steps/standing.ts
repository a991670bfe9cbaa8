import type { Run, Step } from '@/lib/features/workflows/engine/types'
import type { ExecutionState } from '@/lib/features/workflows/schema'

/** The part of a run that a reply tells of. */
export interface Standing {
  state: ExecutionState
  done: number
  open: Pick<Step, 'name' | 'attempt' | 'status' | 'runner' | 'error'>[]
}

export const standingOf = ({ state, steps }: Run): Standing => ({
  state,
  done: steps.filter(({ status }) => status === 'completed').length,
  open: steps
    .filter(({ status }) => status !== 'pending' && status !== 'completed')
    .map(({ name, attempt, status, runner, error }) => ({ name, attempt, status, runner, error })),
})

/** The steps that a client may work on. A paused run offers none. */
export const readySteps = ({ state, open }: Standing): Standing['open'] =>
  state === 'running' ? open.filter(({ status, runner }) => status === 'running' && runner === 'client') : []
