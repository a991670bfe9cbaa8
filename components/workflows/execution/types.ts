import type { OperationOutput } from '@/components/shell'

export type Execution = OperationOutput<'workflows.get'>
export type Step = Execution['steps'][number]
export type Attempt = Execution['attempts'][number]
export type Artifact = Execution['artifacts'][number]
