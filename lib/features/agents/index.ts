import { defineFeature } from '@/lib/gate/feature'
import { addDefaultAgent } from './directory'
import { deleteAgent, listAgents, saveAgent } from './edit-agents'
import { searchKnowledge, testSearch } from './search-knowledge'

export const agentsFeature = defineFeature({
  tools: [searchKnowledge],
  operations: [testSearch, listAgents, saveAgent, deleteAgent],
  onCompanyCreated: addDefaultAgent,
})
