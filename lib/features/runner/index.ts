import { defineFeature } from '@/lib/gate/feature'

export const runnerFeature = defineFeature({})
