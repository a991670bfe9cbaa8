import { defineFeature } from '@/lib/gate/feature'

export const membersFeature = defineFeature({})
