import { defineFeature } from '@/lib/gate/feature'

export const tariffFeature = defineFeature({})
