import type { z } from 'zod'
import type { DefinitionKind } from '@/lib/features/workflows/schema'
import type { Message } from '@/lib/shared/i18n'
import type { fieldsOf, PhaseFields } from './fields'

/** A phase whose implied dependencies are written out. */
export type Phase = PhaseFields & { dependsOn: string[] }

type Fields<Kind extends DefinitionKind> = z.output<(typeof fieldsOf)[Kind]> & { content: string }

export type AgentDefinition = Fields<'agent'>
export type RuleDefinition = Fields<'rule'>
export type WorkflowDefinition = Omit<Fields<'workflow'>, 'phases'> & { phases: Phase[] }

export interface Definitions {
  agent: AgentDefinition
  rule: RuleDefinition
  workflow: WorkflowDefinition
}

/** Everything that an execution needs from the library, as it was at the start. */
export interface Pinned {
  workflow: WorkflowDefinition
  agents: AgentDefinition[]
  rules: RuleDefinition[]
}

export interface Problem {
  file: string
  line: number
  text: Message
}

export type FieldPath = readonly PropertyKey[]

/** A fault in a definition, before its line is known. */
export interface Fault {
  path: FieldPath
  text: Message
}
