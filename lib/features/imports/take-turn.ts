import { setTimeout as sleep } from 'node:timers/promises'
import { withLease } from '@/lib/core/leases'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { importMessages } from '@/lib/shared/messages/imports'
import type { RowShape } from './row-shape'
import { saveImport } from './save-import'

/** How long after a crash an import is taken up again. */
const LEASE_MS = 10_000
const PATIENCE_MS = 60_000

type Work<Result> = (lost: AbortSignal) => Promise<Result>

/** Finishes any interrupted import of the kind, then does `work`. Undefined while another import has the turn. */
export function tryTurn<Result>(
  ctx: Context,
  shape: RowShape,
  work: Work<Result>,
  stopping?: AbortSignal,
): Promise<{ result: Result } | undefined> {
  return withLease(`import:${ctx.company.id}:${shape.kind.name}`, LEASE_MS, async (lost) => {
    const unfinished = await ctx.db.import.findMany({ where: { status: 'saving', kind: shape.kind.name } })
    for (const one of unfinished) await saveImport(ctx, shape, one, stopping)
    return { result: await work(lost) }
  })
}

/** A company's imports of one kind run one after another, so each is checked against the whole of the last. */
export async function takeTurn<Result>(ctx: Context, shape: RowShape, work: Work<Result>): Promise<Result> {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(200)) {
    const turn = await tryTurn(ctx, shape, work)
    if (turn) return turn.result
  }
  return fail('conflict', importMessages.busy)
}
