import { defineFeature } from '@/lib/gate/feature'
import { deleteRun } from './delete-run'
import { pruneRuns } from './prune-runs'
import { runReadySteps } from './run-ready-steps'

export { runStdioSteps } from './run-ready-steps'

export const runnerFeature = defineFeature({ operations: [deleteRun], jobs: [runReadySteps, pruneRuns] })
