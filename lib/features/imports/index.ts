import { defineFeature } from '@/lib/gate/feature'
import { applyImport } from './apply-import'
import { describeKind } from './describe-kind'
import { downloadReport } from './download-report'
import { downloadTemplate } from './download-template'
import { getRow, saveRow } from './edit-row'
import { exportRows } from './export-rows'
import { getProgress } from './get-progress'
import { finishImports, sweepImports } from './jobs'
import { previewImport } from './preview-import'
import { uploadImport } from './upload-import'

export { refusalLine } from './describe-refusal'
export { importBytes } from './import-bytes'
export { pendingRows } from './pending-rows'
export { previewBytes } from './preview-import'

export const importsFeature = defineFeature({
  operations: [
    describeKind,
    downloadTemplate,
    uploadImport,
    previewImport,
    downloadReport,
    applyImport,
    getProgress,
    exportRows,
    getRow,
    saveRow,
  ],
  jobs: [finishImports, sweepImports],
})
