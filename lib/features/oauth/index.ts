import { defineFeature } from '@/lib/gate/feature'

export const oauthFeature = defineFeature({})
