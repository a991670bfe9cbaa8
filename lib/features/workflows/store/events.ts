import type { RunEvent } from '@/lib/features/workflows/engine/types'
import type { EventType } from '@/lib/features/workflows/schema'
import type { Context } from '@/lib/gate/context'

interface EventFilter {
  executionId?: string
  step?: string
  scope?: string
  type?: EventType
  before?: string
  limit: number
}

/** Newest first. */
export async function readEvents({ db }: Context, { limit, before, ...where }: EventFilter) {
  const rows = await db.workflowEvent.findMany({
    where: { ...where, id: { lt: before } },
    include: { execution: { select: { handle: true, workflow: true } } },
    omit: { companyId: true, scope: true },
    orderBy: { id: 'desc' },
    take: limit,
  })
  return rows.map(({ execution, ...row }) => ({
    ...row,
    ...execution,
    type: row.type as EventType,
    createdAt: Number(row.createdAt),
    metadata: JSON.parse(row.metadata) as RunEvent['metadata'],
  }))
}
