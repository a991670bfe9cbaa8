import { defineFeature } from '@/lib/gate/feature'
import { exportCalls } from './export-calls'
import { getCall } from './get-call'
import { listCalls } from './list-calls'
import { listChoices } from './list-choices'
import { listLastCalls } from './list-last-calls'
import { pruneCalls } from './prune-calls'
import { summarizeCalls } from './summarize-calls'

export { noteLimitedCaller } from './limited-callers'

export const callsFeature = defineFeature({
  operations: [listCalls, getCall, exportCalls, summarizeCalls, listChoices, listLastCalls],
  jobs: [pruneCalls],
})
