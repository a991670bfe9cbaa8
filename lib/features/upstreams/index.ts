import { defineFeature } from '@/lib/gate/feature'

export const upstreamsFeature = defineFeature({})
