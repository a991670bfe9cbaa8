import { z } from 'zod'
import type { Db } from '@/lib/core/db'
import { raiseRevision } from '@/lib/core/revisions'
import { type Parsed, parseDefinition } from '@/lib/features/workflows/definitions/parse-definition'
import { describeProblems } from '@/lib/features/workflows/definitions/problems'
import { nameInput } from '@/lib/features/workflows/inputs'
import { limits } from '@/lib/features/workflows/schema'
import type { Change } from '@/lib/gate/audit'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { kindInput, sourceInput, versionOf } from './browse-library'
import type { Library } from './library'
import { fileOf, LIBRARY_TOPIC, libraryOf, refreshed } from './load-library'

/** Changes take turns, and each sees the one before: no workflow can be saved while its agent is being removed. */
export async function changeLibrary<T>(
  ctx: Context,
  change: Change,
  work: (db: Db, library: Library) => Promise<T>,
): Promise<T> {
  const known = await libraryOf(ctx)
  return ctx.change(change, async (db) => {
    await raiseRevision(db, ctx.company.id, LIBRARY_TOPIC)
    return work(db, await refreshed(known, db))
  })
}

export function checkFit(library: Library, files: readonly Parsed[]): void {
  const next = library.with(files)
  if (next.layers.console.length > limits.definitions)
    fail('quota_exceeded', m.libraryFull, { max: limits.definitions })
  const problems = new Set(
    files.flatMap(({ kind, name, problems: own }) => [...own, ...(next.find(kind, name)?.problems ?? [])]),
  )
  if (problems.size > 0) fail('invalid_input', describeProblems([...problems].slice(0, 50)))
}

export async function storeDefinition(db: Db, companyId: string, { kind, name, source }: Parsed): Promise<void> {
  const key = { companyId, kind, name }
  await db.workflowDefinition.upsert({
    where: { companyId_kind_name: key },
    create: { ...key, source },
    update: { source },
  })
}

/** `basedOn` is the version that the editor opened. Under another name, the text is saved as a new definition. */
export const saveDefinition = defineOperation({
  name: 'library.save',
  permission: ['workflows.manage'],
  effect: 'write',
  input: z.object({
    kind: kindInput,
    source: sourceInput,
    basedOn: z.object({ name: nameInput, version: z.string().max(100) }).optional(),
  }),
  async run(ctx, { kind, source, basedOn }) {
    const { name } = parseDefinition(kind, fileOf(kind, kind), source)
    const parsed = parseDefinition(kind, fileOf(kind, name), source)
    await changeLibrary(ctx, { action: 'library.save', target: parsed.file }, async (db, library) => {
      checkFit(library, [parsed])
      const existing = library.find(kind, name)
      if (existing?.source === source) return
      if (existing && basedOn?.name !== name) fail('conflict', m.nameTaken, { name })
      if (existing && basedOn?.version !== versionOf(existing)) fail('conflict', m.editedMeanwhile, { name })
      await storeDefinition(db, ctx.company.id, parsed)
    })
    return { name }
  },
})

/** Whatever the definition overrode counts again. Executions that began with it keep their copy. */
export const removeDefinition = defineOperation({
  name: 'library.remove',
  permission: ['workflows.manage'],
  effect: 'write',
  input: z.object({ kind: kindInput, name: nameInput }),
  run: (ctx, { kind, name }) =>
    changeLibrary(ctx, { action: 'library.remove', target: fileOf(kind, name) }, async (db, library) => {
      const entry = library.find(kind, name)
      if (entry?.origin !== 'console') return notFound()
      const users = library.usable('workflow').filter(({ phases }) => phases.some(({ agent }) => agent === name))
      if (kind === 'agent' && !entry.overrides && users.length > 0) {
        fail('conflict', m.agentInUse, { workflows: users.map((workflow) => workflow.name).join(', ') })
      }
      await db.workflowDefinition.deleteMany({ where: { kind, name } })
    }),
})
