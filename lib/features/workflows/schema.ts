export const definitionKinds = ['workflow', 'agent', 'rule'] as const
export type DefinitionKind = (typeof definitionKinds)[number]

export const complexities = ['simple', 'moderate', 'high'] as const

export const runners = ['client', 'server'] as const
export type Runner = (typeof runners)[number]

export const verdicts = ['approved', 'changes_requested'] as const
export type Verdict = (typeof verdicts)[number]

export const executionStates = ['idle', 'running', 'paused', 'completed', 'failed', 'abandoned'] as const
export type ExecutionState = (typeof executionStates)[number]
export const openStates: readonly ExecutionState[] = ['idle', 'running', 'paused']

export const stepStatuses = ['completed', 'failed', 'running', 'pending', 'awaiting_approval'] as const
export type StepStatus = (typeof stepStatuses)[number]

/** An attempt is `cancelled` when a loop, a rerun, a retry or abandonment takes its place. */
export type AttemptStatus = Exclude<StepStatus, 'pending'> | 'sent_back' | 'expired' | 'cancelled'

export const controlActions = ['pause', 'resume', 'abandon', 'fail_step', 'retry_step'] as const

export const artifactTypes = ['file', 'data', 'report', 'finding'] as const

export const eventTypes = [
  'workflow_created',
  'workflow_started',
  'workflow_completed',
  'workflow_failed',
  'workflow_state_transition',
  'step_started',
  'step_completed',
  'step_failed',
  'step_retried',
  'step_cancelled',
  'step_claimed',
  'changes_requested',
  'approval_requested',
  'approval_granted',
  'approval_sent_back',
  'rerun_requested',
  'token_generated',
  'token_validated',
  'token_expired',
  'artifact_stored',
  'error',
] as const
export type EventType = (typeof eventTypes)[number]

export const limits = {
  definitionChars: 200_000,
  definitions: 1_000,
  phases: 100,
  taskChars: 100_000,
  commentChars: 4_000,
  artifactsPerStep: 100,
} as const
