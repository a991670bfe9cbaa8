import { hash } from 'node:crypto'
import { z } from 'zod'
import { parseDefinition } from '@/lib/features/workflows/definitions/parse-definition'
import type { Problem } from '@/lib/features/workflows/definitions/types'
import { nameInput } from '@/lib/features/workflows/inputs'
import { definitionKinds, limits } from '@/lib/features/workflows/schema'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import type { Entry } from './library'
import { fileOf, libraryOf } from './load-library'

export const readers = ['workflows', 'workflows.manage', 'audit', 'approvals'] as const
export const kindInput = z.enum(definitionKinds)
// Longer than a file may be, so that the parser gives its own message.
export const sourceInput = z.string().max(limits.definitionChars * 2)

/** A built-in has one version in both languages, so that a draft outlives a change of language. */
export const versionOf = ({ origin, source }: Entry): string => (origin === 'built_in' ? origin : hash('sha1', source))

const worded = ({ t }: Context, problems: Problem[]) =>
  problems.map(({ file, line, text }) => ({ file, line, text: t(text) }))

const phasesOf = ({ definition }: Entry) => (definition && 'phases' in definition ? definition.phases : undefined)

export const listDefinitions = defineOperation({
  name: 'library.list',
  permission: readers,
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    return (await libraryOf(ctx)).entries.map((entry) => ({
      kind: entry.kind,
      name: entry.name,
      origin: entry.origin,
      overrides: entry.overrides,
      title: entry.definition?.title,
      description: entry.definition?.description ?? '',
      tags: entry.definition?.tags ?? [],
      steps: phasesOf(entry)?.map(({ phase, title }) => ({ phase, title })),
      problems: worded(ctx, entry.problems),
    }))
  },
})

export const getDefinition = defineOperation({
  name: 'library.get',
  permission: readers,
  effect: 'read',
  input: z.object({ kind: kindInput, name: nameInput }),
  async run(ctx, { kind, name }) {
    const entry = (await libraryOf(ctx)).find(kind, name) ?? notFound()
    const { source, origin, overrides, definition } = entry
    return { source, origin, overrides, title: definition?.title, version: versionOf(entry) }
  },
})

export const checkDefinition = defineOperation({
  name: 'library.check',
  permission: readers,
  effect: 'read',
  thread: 'worker',
  input: z.object({ kind: kindInput, source: sourceInput }),
  async run(ctx, { kind, source }) {
    const parsed = parseDefinition(kind, fileOf(kind, kind), source)
    const entry = (await libraryOf(ctx)).with([parsed]).find(kind, parsed.name) ?? notFound()
    return { problems: worded(ctx, entry.problems), phases: phasesOf(entry), content: entry.definition?.content }
  },
})
