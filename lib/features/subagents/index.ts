import { defineFeature } from '@/lib/gate/feature'

export const subagentsFeature = defineFeature({})
