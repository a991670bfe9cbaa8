import { defineFeature } from '@/lib/gate/feature'

export const knowledgeFeature = defineFeature({})
