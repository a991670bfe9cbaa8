import { defineFeature } from '@/lib/gate/feature'
import { metrics, startMetrics } from './metrics'
import { announcePresence, forgetProcesses, withdrawPresence } from './presence'
import { liveness, readiness } from './probes'

export { examine } from './examine'
export { liveProcesses, PRESENCE_SECONDS } from './presence'
export { unsafeSetting } from './unsafe-setting'

export const healthFeature = defineFeature({
  routes: [liveness, readiness, metrics],
  jobs: [announcePresence, startMetrics],
  afterRestore: forgetProcesses,
  close: withdrawPresence,
})
