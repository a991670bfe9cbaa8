import { defineFeature } from '@/lib/gate/feature'
import { deleteModel } from './delete-model'
import { listModelNames, listModels } from './list-models'
import { reportUsage } from './report-usage'
import { saveModel } from './save-model'
import { testModel } from './test-model'

export { estimateTokens, historyTokens, REPLY_TOKENS } from './context-budget'
export type { AgentTool } from './conversation'
export { operatorModels } from './environment-models'
export { type Embedder, findEmbedder } from './find-embedder'
export { gatedTools } from './gated-tools'
export { labelOf, listChatModels, resolveModel } from './registry'
export { mayDelegate, requireSubagents } from './require-subagents'
export { type MeteredTurn, type MeteredTurnRequest, runTurn } from './run-turn'
export { DEFAULT_ITERATIONS, type RequestSize } from './tool-loop'

export const modelsFeature = defineFeature({
  operations: [listModels, listModelNames, saveModel, deleteModel, testModel, reportUsage],
})
