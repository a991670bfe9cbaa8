import { defineFeature } from '@/lib/gate/feature'

export const shipmentsFeature = defineFeature({})
