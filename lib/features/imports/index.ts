import { defineFeature } from '@/lib/gate/feature'

export const importsFeature = defineFeature({})
