import type { Db } from '@/lib/core/db'
import { wakeJob } from '@/lib/core/jobs'
import { cleanText } from '@/lib/core/tables'
import { pendingRows } from '@/lib/features/imports'
import type { Change } from '@/lib/gate/audit'
import { changeOf } from '@/lib/gate/change-topic'
import type { Context } from '@/lib/gate/context'
import type { Company } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { knowledgeMessages as m } from '@/lib/shared/messages/knowledge'
import { KNOWLEDGE } from './replica'
import { cleanSimilar, keyOf } from './text'

export const EMBEDDING_JOB = 'knowledge-embeddings'

export interface EntryText {
  question: string
  answer: string
  similar: readonly string[]
}

/** A change to a company's knowledge. Such changes run one at a time, and must stamp their rows with `revision`. */
export async function changeKnowledge<T>(
  ctx: Context,
  change: Change | ((result: T) => Change),
  work: (db: Db, revision: number) => Promise<T>,
): Promise<T> {
  const result = await changeOf(KNOWLEDGE)(ctx, change, work)
  wakeJob(EMBEDDING_JOB)
  return result
}

export type TextColumns = Record<'question' | 'questionKey' | 'similar' | 'answer', string> & {
  vector: null
  vectorModel: null
  revision: number
  updatedAt: Date
}

/** The columns that change together with an entry's text. */
export function textColumns({ question, answer, similar }: EntryText, revision: number): TextColumns {
  const cleanQuestion = cleanText(question)
  return {
    question: cleanQuestion,
    questionKey: keyOf(cleanQuestion),
    similar: cleanSimilar(similar).join('\n'),
    answer: cleanText(answer),
    vector: null,
    vectorModel: null,
    revision,
    updatedAt: new Date(),
  }
}

/** Call it while holding the knowledge revision. Samples are free, and rows that an import has been promised count. */
export async function checkRoom(db: Db, company: Company, newEntries: number): Promise<void> {
  const limit = company.plan.knowledgeEntries
  if (limit === null || newEntries === 0) return
  const room =
    limit - (await db.knowledgeEntry.count({ where: { sample: false } })) - (await pendingRows(db, KNOWLEDGE))
  if (newEntries > room) fail('quota_exceeded', m.overLimit, { limit, room: Math.max(0, room) })
}

export async function removeEntries(db: Db, companyId: string, ids: string[], revision: number): Promise<void> {
  await db.knowledgeEntry.deleteMany({ where: { id: { in: ids } } })
  await db.knowledgeRemoval.createMany({ data: ids.map((id) => ({ companyId, revision, id })) })
}
