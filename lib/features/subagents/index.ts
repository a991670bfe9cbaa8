import { defineFeature } from '@/lib/gate/feature'
import { browseSessions, downloadTranscript, readSession } from './browse-sessions'
import { createSession } from './create-session'
import { deleteSession, deleteSessionInConsole } from './delete-session'
import { getSessionHistory } from './get-session-history'
import { listModels } from './list-models'
import { listSessions } from './list-sessions'
import { runAgent } from './run-agent'
import { sendMessage } from './send-message'

export { agentTools } from './agent-tools'
export { converse, type TurnOptions } from './converse'
export { isWithin } from './files/confinement'
export { pruneSessions } from './prune-sessions'
export { insertSession } from './sessions'
export { deleteTranscript } from './transcript'

export const subagentsFeature = defineFeature({
  tools: [runAgent, listModels, createSession, sendMessage, listSessions, getSessionHistory, deleteSession],
  operations: [browseSessions, readSession, downloadTranscript, deleteSessionInConsole],
})
