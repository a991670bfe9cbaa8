import { defineFeature } from '@/lib/gate/feature'
import { sweepCopies } from './copy-document'
import { downloadByLink } from './document-links'
import { getDocuments } from './get-documents'
import { manifestsImport } from './import-manifests'
import { ordersImport } from './import-orders'
import { deleteConnector, getConnector, saveConnector, testConnector } from './manage-connectors'
import { deleteDocument, downloadDocument, uploadDocument } from './manage-documents'
import { deleteManifest, deleteOrder, getManifest, getOrder, listManifests, listOrders } from './manage-records'
import { getOrderSettings, saveOrderSettings } from './manage-settings'
import { queryManifest } from './query-manifest'
import { queryOrder } from './query-order'
import { sampleShipments } from './sample'

export const shipmentsFeature = defineFeature({
  tools: [queryManifest, queryOrder, getDocuments],
  operations: [
    listManifests,
    getManifest,
    deleteManifest,
    listOrders,
    getOrder,
    deleteOrder,
    getOrderSettings,
    saveOrderSettings,
    uploadDocument,
    downloadDocument,
    deleteDocument,
    getConnector,
    saveConnector,
    deleteConnector,
    testConnector,
  ],
  routes: [downloadByLink],
  jobs: [sweepCopies],
  importKinds: [manifestsImport, ordersImport],
  sample: sampleShipments,
})
