import { defineFeature } from '@/lib/gate/feature'
import { runReadySteps } from './run-ready-steps'

export { runStdioSteps } from './run-ready-steps'

export const runnerFeature = defineFeature({ jobs: [runReadySteps] })
