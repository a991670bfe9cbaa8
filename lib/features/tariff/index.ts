import { defineFeature } from '@/lib/gate/feature'
import { browseTariff } from './browse-tariff'
import { deleteLine } from './delete-line'
import { downloadPublicList } from './download-public-list'
import { tariffImport } from './import-tariff'
import { deleteAlias, listAliases, saveAlias } from './manage-aliases'
import { chooseEdition, deleteEdition, getEditions } from './manage-editions'
import { queryHsCode } from './query-hs-code'
import { sampleTariff } from './sample'

export const tariffFeature = defineFeature({
  tools: [queryHsCode],
  operations: [
    browseTariff,
    deleteLine,
    getEditions,
    chooseEdition,
    deleteEdition,
    downloadPublicList,
    listAliases,
    saveAlias,
    deleteAlias,
  ],
  importKinds: [tariffImport],
  sample: sampleTariff,
})
