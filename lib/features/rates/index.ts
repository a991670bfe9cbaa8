import { defineFeature } from '@/lib/gate/feature'
import { deletePair, deleteRate, markHoliday, saveRate } from './edit-rates'
import { ratesImport } from './import-rates'
import { queryExchangeRate } from './query-exchange-rate'
import { getRateHistory, getRateOverview } from './rate-overview'
import { refreshDueFeeds, refreshFeed, switchFeed } from './refresh-feed'
import { sampleRates } from './sample'

export const ratesFeature = defineFeature({
  tools: [queryExchangeRate],
  operations: [getRateOverview, getRateHistory, saveRate, deleteRate, deletePair, markHoliday, switchFeed, refreshFeed],
  importKinds: [ratesImport],
  jobs: [refreshDueFeeds],
  sample: sampleRates,
})
