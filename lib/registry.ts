import type { z } from 'zod'
import { agentsFeature } from './features/agents'
import { approvalsFeature } from './features/approvals'
import { callsFeature } from './features/calls'
import { companiesFeature } from './features/companies'
import { healthFeature } from './features/health'
import { importsFeature } from './features/imports'
import { keysFeature } from './features/keys'
import { knowledgeFeature } from './features/knowledge'
import { membersFeature } from './features/members'
import { modelsFeature } from './features/models'
import { notifyFeature } from './features/notify'
import { oauthFeature } from './features/oauth'
import { operatorFeature } from './features/operator'
import { ratesFeature } from './features/rates'
import { runnerFeature } from './features/runner'
import { shipmentsFeature } from './features/shipments'
import { signInFeature } from './features/sign-in'
import { subagentsFeature } from './features/subagents'
import { tariffFeature } from './features/tariff'
import { upstreamsFeature } from './features/upstreams'
import { workflowsFeature } from './features/workflows'

/** Each feature's index.ts lists its operations and tools. Tools are listed to clients in this order. */
export const features = [
  signInFeature,
  companiesFeature,
  keysFeature,
  callsFeature,
  membersFeature,
  oauthFeature,
  operatorFeature,
  importsFeature,
  // Probes, the conformance suite among them, call the first tool with no arguments. This feature's needs none.
  notifyFeature,
  agentsFeature,
  knowledgeFeature,
  tariffFeature,
  ratesFeature,
  shipmentsFeature,
  modelsFeature,
  subagentsFeature,
  workflowsFeature,
  runnerFeature,
  upstreamsFeature,
  approvalsFeature,
  healthFeature,
] as const

type AnyOperation = Extract<(typeof features)[number], { operations: unknown }>['operations'][number]
type Named<Name> = Extract<AnyOperation, { name: Name }>

/** What a value becomes after a trip through JSON. */
type AsJson<T> = T extends Date ? string : T extends object ? { -readonly [Key in keyof T]: AsJson<T[Key]> } : T

export type OperationName = AnyOperation['name']
export type OperationInput<Name extends OperationName> = z.input<Named<Name>['input']>
export type OperationResult<Name extends OperationName> = Awaited<ReturnType<Named<Name>['run']>>
export type OperationOutput<Name extends OperationName> = AsJson<OperationResult<Name>>
