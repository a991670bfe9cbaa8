import { defineFeature } from '@/lib/gate/feature'
import { askAgent } from './ask-agent'
import { deleteChat, describeChat, getChat, sendChat } from './chat'
import { addDefaultAgent } from './directory'
import { deleteAgent, listAgents, saveAgent } from './edit-agents'
import { pruneConversations } from './prune-conversations'
import { searchKnowledge, testSearch } from './search-knowledge'

export const agentsFeature = defineFeature({
  tools: [searchKnowledge, askAgent],
  operations: [testSearch, listAgents, saveAgent, deleteAgent, describeChat, sendChat, getChat, deleteChat],
  jobs: [pruneConversations],
  onCompanyCreated: addDefaultAgent,
})
