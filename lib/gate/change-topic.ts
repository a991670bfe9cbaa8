import type { Db } from '@/lib/core/db'
import { raiseRevision } from '@/lib/core/revisions'
import type { Change } from './audit'
import type { Context } from './context'

type TopicChange = <T>(
  ctx: Context,
  change: Change | ((result: T) => Change),
  work: (db: Db, revision: number) => Promise<T>,
) => Promise<T>

/** Makes the audited change of a cached topic. Such changes run one at a time, and hold on the next request in every process. */
export const changeOf =
  (topic: string): TopicChange =>
  (ctx, change, work) =>
    ctx.change(change, async (db) => work(db, await raiseRevision(db, ctx.company.id, topic)))
