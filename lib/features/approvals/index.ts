import { defineFeature } from '@/lib/gate/feature'

export const approvalsFeature = defineFeature({})
