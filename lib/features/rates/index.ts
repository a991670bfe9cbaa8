import { defineFeature } from '@/lib/gate/feature'

export const ratesFeature = defineFeature({})
