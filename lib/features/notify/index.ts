import { defineFeature } from '@/lib/gate/feature'

export const notifyFeature = defineFeature({})
