import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Table } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import type { RowHooks } from '@/lib/gate/import-kind'
import { fail } from '@/lib/shared/errors'
import { importMessages as m } from '@/lib/shared/messages/imports'
import { placeOf } from './describe-refusal'
import { findStored, LOOKUP_ROWS } from './find-stored'
import { importContext } from './kinds'
import { type ParsedRow, parseRows, type Refusal, refusalFrom, type Source } from './parse-rows'
import type { Row, RowShape, StoredRow } from './row-shape'
import type { ImportChoices } from './schema'

/** Stored rows would take as much memory as the file, so only this many are kept, to be shown. */
const KEPT_OVERWRITES = 100

export interface PlannedRow {
  source: Source
  patch: Row
  /** The stored row that it may change. */
  id?: string
}

type Overwrite = PlannedRow & { before: StoredRow; changed: string[] }

/** What an import would do. Making it changes nothing. */
export interface Plan {
  created: PlannedRow[]
  updated: PlannedRow[]
  /** The first few of `updated`. */
  overwrites: Overwrite[]
  unchanged: number
  refused: Refusal[]
}

class Planner {
  readonly plan: Plan = { created: [], updated: [], overwrites: [], unchanged: 0, refused: [] }
  /** What the file says of each row: by id for stored rows, by key for new ones. */
  private readonly stored = new Map<string, PlannedRow>()
  private readonly fresh = new Map<string, PlannedRow>()
  private readonly keyName: string

  constructor(
    private readonly ctx: Context,
    private readonly shape: RowShape,
    private readonly hooks: RowHooks<Row>,
  ) {
    this.keyName = shape.kind.key.map((field) => ctx.t(shape.label(field))).join(' + ')
  }

  async match(batch: ParsedRow[]): Promise<void> {
    const { shape } = this
    const rows = batch.map(({ patch }) => shape.patched(patch))
    const ids = batch.flatMap(({ id }) => id ?? [])
    const { byId, byKey } = await findStored(importContext(this.ctx), shape, rows, ids)
    for (const [index, { source, id, patch }] of batch.entries()) {
      const row = rows[index] ?? {}
      const key = shape.keyOf(row)
      const before = byId.get(id) ?? byKey.get(key)
      const [planned, identity] = before ? [this.stored, before.id] : [this.fresh, key]
      const earlier = planned.get(identity)
      const missing = before ? undefined : shape.needed().find((field) => row[field] === null)
      if (missing && !earlier) this.plan.refused.push({ source, field: missing, text: m.missingColumn })
      else if (earlier) this.attempt(source, () => this.repeat(earlier, patch))
      else planned.set(identity, { source, patch, id: this.isSettled(patch, before) ? undefined : before?.id })
    }
  }

  /** Sorts the rows into new, changed and unchanged, once every row with the same key has been seen. */
  async finish(): Promise<Plan> {
    const { shape, plan, hooks } = this
    for (const planned of this.fresh.values()) {
      if (this.attempt(planned.source, () => hooks.check?.(shape.patched(planned.patch), undefined))) {
        plan.created.push(planned)
      }
    }
    const matched = [...this.stored.values()]
    for (let start = 0; start < matched.length; start += LOOKUP_ROWS) {
      await this.compare(matched.slice(start, start + LOOKUP_ROWS))
      await nextTurn()
    }
    plan.refused.sort(({ source: a }, { source: b }) => (a.sheet ?? '').localeCompare(b.sheet ?? '') || a.row - b.row)
    return plan
  }

  private async compare(matched: PlannedRow[]): Promise<void> {
    const { shape, plan, hooks } = this
    const ids = matched.flatMap(({ id }) => id ?? [])
    const { byId } = await findStored(importContext(this.ctx), shape, [], ids)
    const renamed: Overwrite[] = []
    for (const planned of matched) {
      const before = byId.get(planned.id)
      const row = shape.patched(planned.patch, before)
      const changed = before ? shape.changedFields(before, row) : []
      if (!before || !changed.length) plan.unchanged++
      else if (this.attempt(planned.source, () => hooks.check?.(row, before))) {
        if (shape.keyOf(row) === shape.keyOf(before)) this.overwrite({ ...planned, before, changed })
        else renamed.push({ ...planned, before, changed })
      }
    }
    await this.admitRenamed(renamed)
  }

  private overwrite(overwrite: Overwrite): void {
    const { source, patch, id } = overwrite
    if (this.plan.updated.push({ source, patch, id }) <= KEPT_OVERWRITES) this.plan.overwrites.push(overwrite)
  }

  /** A row that was matched by its id may change its key, but not to another row's. */
  private async admitRenamed(renamed: Overwrite[]): Promise<void> {
    const rows = renamed.map(({ patch, before }) => this.shape.patched(patch, before))
    const { byKey } = await findStored(importContext(this.ctx), this.shape, rows, [])
    for (const [index, planned] of renamed.entries()) {
      const key = this.shape.keyOf(rows[index] ?? {})
      const isFree = this.attempt(planned.source, () => {
        if (byKey.has(key)) fail('conflict', m.keyTaken, { key: this.keyName })
        const other = this.fresh.get(key)
        if (other) this.refuseRepeat(other)
      })
      if (!isFree) continue
      this.fresh.set(key, planned)
      this.overwrite(planned)
    }
  }

  /** A row that changes nothing, and that no later row can add to, need not be compared again. */
  private isSettled(patch: Row, before: StoredRow | undefined): boolean {
    const { shape } = this
    return !!before && !shape.kind.merge && shape.changedFields(before, shape.patched(patch, before)).length === 0
  }

  private repeat(earlier: PlannedRow, patch: Row): void {
    const { shape } = this
    if (shape.kind.merge) earlier.patch = shape.kind.merge(earlier.patch, patch)
    else if (shape.changedFields(shape.patched(earlier.patch), shape.patched(patch)).length) this.refuseRepeat(earlier)
    else this.plan.unchanged++
  }

  private refuseRepeat({ source }: PlannedRow): never {
    fail('conflict', m.repeatedKey, { place: placeOf(this.ctx, source), key: this.keyName })
  }

  private attempt(source: Source, step: () => void): boolean {
    try {
      step()
      return true
    } catch (error) {
      this.plan.refused.push(refusalFrom(error, source))
      return false
    }
  }
}

export async function planImport(
  ctx: Context,
  shape: RowShape,
  table: Table,
  choices: ImportChoices,
  onProgress?: (checked: number) => Promise<void>,
): Promise<Plan> {
  const hooks = (await shape.kind.begin?.(importContext(ctx))) ?? {}
  const planner = new Planner(ctx, shape, hooks)
  const batch: ParsedRow[] = []
  let checked = 0
  for (const row of parseRows(shape, table, { ...choices, timeZone: ctx.company.timeZone }, hooks)) {
    if ('patch' in row) batch.push(row)
    else planner.plan.refused.push(row)
    if (++checked % LOOKUP_ROWS) continue
    await planner.match(batch.splice(0))
    await onProgress?.(checked)
    // SQLite answers without leaving the thread, and the lease is renewed by a timer.
    await nextTurn()
  }
  await planner.match(batch)
  return planner.finish()
}
