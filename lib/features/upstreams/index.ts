import { defineFeature } from '@/lib/gate/feature'
import { acceptChange } from './accept-change'
import { addUpstream } from './add-upstream'
import { closeConnections } from './connections'
import { getUpstream } from './get-upstream'
import { listUpstreams } from './list-upstreams'
import { previewOpenApi } from './preview-openapi'
import { refreshCatalogues, refreshUpstream } from './refresh-upstream'
import { relayedTools } from './relayed-tools'
import { removeUpstream } from './remove-upstream'
import { updateUpstream } from './update-upstream'

export const upstreamsFeature = defineFeature({
  operations: [
    listUpstreams,
    getUpstream,
    addUpstream,
    updateUpstream,
    refreshUpstream,
    acceptChange,
    removeUpstream,
    previewOpenApi,
  ],
  jobs: [refreshCatalogues],
  companyTools: relayedTools,
  close: () => closeConnections({ idleMs: 0 }),
})
