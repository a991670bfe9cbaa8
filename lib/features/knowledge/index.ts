import { defineFeature } from '@/lib/gate/feature'
import { createEntry, createKnowledgeEntry } from './create-entry'
import { deleteCategory, listCategories, saveCategory } from './edit-categories'
import { deleteEntries, moveEntries } from './edit-selection'
import { findDuplicates } from './find-duplicates'
import { knowledgeImport } from './import-kind'
import { embedEntriesJob, warmIndexesJob } from './jobs'
import { getEntry, listEntries } from './list-entries'
import { describeRanking, measureRanking } from './measure-ranking'
import { saveMissesJob } from './note-miss'
import { attachMiss, dismissMiss, listMisses } from './review-misses'
import { removeSample, sample } from './sample'
import { updateEntry } from './update-entry'

export { requireEveryCategory } from './categories'
export { noteIfMissed } from './note-miss'
export { type Found, retrieve } from './retrieve'

export const knowledgeFeature = defineFeature({
  tools: [createKnowledgeEntry],
  operations: [
    listEntries,
    getEntry,
    createEntry,
    updateEntry,
    moveEntries,
    deleteEntries,
    findDuplicates,
    listCategories,
    saveCategory,
    deleteCategory,
    listMisses,
    attachMiss,
    dismissMiss,
    describeRanking,
    measureRanking,
    removeSample,
  ],
  jobs: [saveMissesJob, warmIndexesJob, embedEntriesJob],
  importKinds: [knowledgeImport],
  sample,
})
