import { defineFeature } from '@/lib/gate/feature'

export const workflowsFeature = defineFeature({})
