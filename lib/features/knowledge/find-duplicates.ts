import { z } from 'zod'
import { categoriesOf } from '@/lib/gate/caller'
import { defineOperation } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'
import { within } from './categories'
import { type Entry, replicaAt } from './replica'
import { present } from './retrieve'
import { questionSchema } from './schema'

const NEAR_DUPLICATE = 0.6

export const findDuplicates = defineOperation({
  name: 'knowledge.duplicates',
  permission: ['knowledge'],
  effect: 'read',
  input: z.object({ question: questionSchema, exceptId: idSchema.optional() }),
  async run(ctx, { question, exceptId }) {
    const replica = await replicaAt(ctx)
    const readable = categoriesOf(ctx.caller, 'read')
    const allows = (entry: Entry): boolean =>
      entry.id !== exceptId && !entry.sample && within(readable, entry.categoryId)
    const hits = replica.words.search(question, 3, { allows, ignoreAnswers: true })
    return { items: hits.filter((hit) => hit.score >= NEAR_DUPLICATE).map((hit) => present(replica, hit)) }
  },
})
