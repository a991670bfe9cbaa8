import { defineFeature } from '@/lib/gate/feature'

export const operatorFeature = defineFeature({})
