import { defineFeature } from '@/lib/gate/feature'

export const agentsFeature = defineFeature({})
