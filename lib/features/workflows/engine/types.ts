import type {
  AttemptStatus,
  EventType,
  ExecutionState,
  Runner,
  StepStatus,
  Verdict,
} from '@/lib/features/workflows/schema'

/** Why a step is being done again, to be quoted in its instructions. */
export interface Feedback {
  kind: 'sent_back' | 'changes_requested' | 'rerun' | 'retry'
  comment?: string
  /** The attempt whose verdict asked for changes. */
  review?: AttemptRef
}

export interface AttemptRef {
  step: string
  attempt: number
}

/** Times are milliseconds since the epoch. */
export interface Step {
  name: string
  runner: Runner
  status: StepStatus
  /** The number of the latest attempt; 0 before the first. */
  attempt: number
  /** Failures since the step last got a fresh allowance of retries. */
  failures: number
  /** How often this step's verdict has sent the run back. */
  loops: number
  startedAt?: number
  finishedAt?: number
  deadline?: number
  /** Server steps only. `claim` counts the claims on this attempt, and fences out earlier holders. */
  lease?: { claim: number; until: number }
  /** Set while a person decides, because the loop has reached its `max`. */
  atLoopLimit?: boolean
  /** The latest attempt that handed in output. */
  submitted?: number
  feedback?: Feedback
  error?: string
}

export interface Run {
  state: ExecutionState
  /** In the order of the workflow's phases. */
  steps: Step[]
  startedAt?: number
  finishedAt?: number
  pausedAt?: number
}

interface ByPerson {
  by?: string
  reason?: string
}

export type Command =
  | { type: 'tick' }
  | { type: 'begin' }
  | ({ type: 'complete'; verdict?: Verdict } & AttemptRef)
  | ({ type: 'claim'; leaseMs: number } & AttemptRef)
  | ({ type: 'renew'; claim: number; leaseMs: number } & AttemptRef)
  | ({ type: 'give_up'; claim: number; reason: string; final?: boolean } & AttemptRef)
  | ({ type: 'pause' | 'resume' | 'abandon' } & ByPerson)
  | ({ type: 'fail_step' | 'retry_step'; step?: string } & ByPerson)
  | ({ type: 'rerun'; step: string } & ByPerson)
  | ({ type: 'approve' | 'send_back' } & AttemptRef & ByPerson)

export type CommandOf<Type extends Command['type']> = Command & { type: Type }

export type Refusal =
  'wrong_state' | 'unknown_step' | 'step_needed' | 'wrong_step_status' | 'stale_attempt' | 'verdict_needed' | 'leased'

export interface RunEvent {
  type: EventType
  step?: string
  metadata: Record<string, string | number | boolean | undefined>
}

/** What an attempt starts from. `previous` is the step's own latest attempt that had output. */
export interface Briefing {
  inputs: AttemptRef[]
  feedback?: Feedback
  previous?: number
}

/** What storage must record about attempts, in order. */
export type AttemptChange = AttemptRef &
  (({ status: 'running' } & Briefing) | { status: Exclude<AttemptStatus, 'running'>; note?: string })

export interface Transition {
  run: Run
  events: RunEvent[]
  attempts: AttemptChange[]
  /** A refused command changes nothing itself, but the time that has passed may have. */
  refusal?: Refusal
}
