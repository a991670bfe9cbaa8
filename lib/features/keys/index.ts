import { defineFeature } from '@/lib/gate/feature'
import { checkKey } from './check-key'
import { createKey } from './create-key'
import { listKeys } from './list-keys'
import { listTools } from './list-tools'
import { revokeKey } from './revoke-key'
import { rotateKey } from './rotate-key'
import { tryTool } from './try-tool'
import { updateKey } from './update-key'

export { createKey, revokeKey }

export const keysFeature = defineFeature({
  operations: [listKeys, createKey, updateKey, rotateKey, revokeKey, checkKey, listTools, tryTool],
})
