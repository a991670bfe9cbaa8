import type { Context } from '@/lib/gate/context'
import { defineFeature } from '@/lib/gate/feature'
import { compareAttempts } from './console/compare-attempts'
import { controlExecution } from './console/control-execution'
import { decideApproval } from './console/decide-approval'
import { downloadArtifact, downloadExecution } from './console/download-artifacts'
import { getArtifact } from './console/get-artifact'
import { getAttempt } from './console/get-attempt'
import { getExecution } from './console/get-execution'
import { getOverview } from './console/get-overview'
import { listApprovals } from './console/list-approvals'
import { listEvents } from './console/list-events'
import { listExecutions } from './console/list-executions'
import { searchWorkflows } from './console/search-workflows'
import { listOwners, startExecution } from './console/start-execution'
import type { AgentDefinition } from './definitions/types'
import { checkDefinition, getDefinition, listDefinitions } from './library/browse-library'
import { removeDefinition, saveDefinition } from './library/edit-library'
import { libraryOf } from './library/load-library'
import { exportDefinitions, importDefinitions } from './library/transfer-library'
import { pauseAfterRestore } from './pause-after-restore'
import { getPrompt, listPrompts } from './resources/prompts'
import { listResources, listTemplates } from './resources/resources'
import { timeOutSteps } from './time-out-steps'
import { controlWorkflow } from './tools/control-workflow'
import { getStatus } from './tools/get-status'
import { listWorkflows } from './tools/list-workflows'
import { nextStep } from './tools/next-step'
import { readResource } from './tools/read-resource'
import { startWorkflow } from './tools/start-workflow'

export * from './server-steps'
export { type StepOutput, stepOutput } from './steps/output'
export { controlledExecution } from './store/access'
export { deleteIfEnded, findEndedBefore } from './store/delete-execution'
export { onServerStepReady } from './store/transition'

/** Fails with the known names where there is no such agent. */
export const findAgent = async (ctx: Context, name: string): Promise<AgentDefinition> =>
  (await libraryOf(ctx, ctx.company.locale)).require('agent', name)

export const workflowsFeature = defineFeature({
  tools: [listWorkflows, startWorkflow, nextStep, getStatus, controlWorkflow, readResource],
  operations: [
    getOverview,
    listExecutions,
    getExecution,
    getAttempt,
    compareAttempts,
    listEvents,
    searchWorkflows,
    getArtifact,
    downloadArtifact,
    downloadExecution,
    listOwners,
    startExecution,
    controlExecution,
    listApprovals,
    decideApproval,
    listDefinitions,
    getDefinition,
    checkDefinition,
    saveDefinition,
    removeDefinition,
    importDefinitions,
    exportDefinitions,
  ],
  jobs: [timeOutSteps],
  afterRestore: pauseAfterRestore,
  library: {
    resourcesFollow: readResource.name,
    resources: listResources,
    resourceTemplates: listTemplates,
    resourceContents: (uri, text) => [{ uri, mimeType: 'application/json', text }],
    promptsFollow: startWorkflow.name,
    prompts: listPrompts,
    prompt: getPrompt,
  },
})
