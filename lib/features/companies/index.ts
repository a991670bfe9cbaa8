import { defineFeature } from '@/lib/gate/feature'
import { addSample, getSampleState, removeSample } from './sample-data'
import { completeSetup, getSetupState } from './set-up'

export { createCompany } from './create-company'
export { companyIdByCode, localCompanyId } from './find-company'
export { initializeCompany } from './initialize-company'
export { setupLink } from './set-up'

export const companiesFeature = defineFeature({
  operations: [getSetupState, completeSetup, getSampleState, addSample, removeSample],
})
