import type { RunEvent } from '@/lib/features/workflows/engine/types'
import { type EventType, eventTypes } from '@/lib/features/workflows/schema'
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
export async function readEvents({ db }: Context, { limit, before, type, ...where }: EventFilter) {
  // Asked for by name, the type would lead SQLite to walk every execution's events of that type instead of this one's.
  const ofType = type && where.executionId ? { notIn: eventTypes.filter((other) => other !== type) } : type
  const rows = await db.workflowEvent.findMany({
    where: { ...where, type: ofType, id: { lt: before } },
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
