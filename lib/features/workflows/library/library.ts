import { hash } from 'node:crypto'
import { checkAgents } from '@/lib/features/workflows/definitions/check-phases'
import type { Parsed } from '@/lib/features/workflows/definitions/parse-definition'
import { describeProblems, fill } from '@/lib/features/workflows/definitions/problems'
import type { Definitions, Pinned, Problem } from '@/lib/features/workflows/definitions/types'
import type { DefinitionKind } from '@/lib/features/workflows/schema'
import { fail } from '@/lib/shared/errors'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { definitionMessages } from '@/lib/shared/messages/workflows-definitions'

const origins = ['built_in', 'folder', 'console'] as const
export type Origin = (typeof origins)[number]
export type Layers = Readonly<Record<Origin, readonly Parsed[]>>

export interface Entry<Kind extends DefinitionKind = DefinitionKind> extends Parsed<Kind> {
  origin: Origin
  overrides?: Origin
}

export interface Pin {
  pinned: Pinned
  json: string
  hash: string
}

/** A company's definitions: each layer overrides the one before it, name by name. */
export class Library {
  readonly entries: readonly Entry[]
  private readonly byName = new Map<string, Entry>()
  private readonly pins = new Map<string, Pin>()

  constructor(readonly layers: Layers) {
    for (const origin of origins) for (const parsed of layers[origin]) this.add(parsed, origin)
    this.entries = [...this.byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1))
    const agents = this.all('agent').map(({ name }) => name)
    for (const entry of this.all('workflow')) {
      entry.problems.push(...entry.locate(checkAgents(entry.definition?.phases ?? [], agents)))
    }
  }

  private add(parsed: Parsed, origin: Origin): void {
    const earlier = this.find(parsed.kind, parsed.name)
    const problems = [...parsed.problems]
    if (earlier?.origin === origin) {
      const text = fill(definitionMessages.duplicateName, { name: parsed.name, other: earlier.file })
      problems.push(...parsed.locate([{ path: ['name'], text }]))
    }
    this.byName.set(`${parsed.kind}/${parsed.name}`, { ...parsed, problems, origin, overrides: earlier?.origin })
  }

  /** The library as it would be after saving these. */
  with(changed: readonly Parsed[]): Library {
    const kept = this.layers.console.filter(
      (old) => !changed.some(({ kind, name }) => old.kind === kind && old.name === name),
    )
    return new Library({ ...this.layers, console: [...kept, ...changed] })
  }

  get problems(): Problem[] {
    return this.entries.flatMap((entry) => entry.problems)
  }

  all<Kind extends DefinitionKind>(kind: Kind): Entry<Kind>[] {
    return this.entries.filter((entry): entry is Entry<Kind> => entry.kind === kind)
  }

  usable<Kind extends DefinitionKind>(kind: Kind): Definitions[Kind][] {
    return this.all(kind).flatMap(({ definition, problems }) =>
      definition && problems.length === 0 ? [definition] : [],
    )
  }

  find<Kind extends DefinitionKind>(kind: Kind, name: string): Entry<Kind> | undefined {
    return this.byName.get(`${kind}/${name}`) as Entry<Kind> | undefined
  }

  /** A faulty override is refused. Falling back to what it overrides would run something else than was meant. */
  require<Kind extends DefinitionKind>(kind: Kind, name: string): Definitions[Kind] {
    const entry = this.find(kind, name)
    if (!entry) {
      const known = this.all(kind).map((one) => one.name)
      fail('not_found', m.unknownDefinition, { kind, name: name.slice(0, 100), known: known.join(', ') })
    }
    if (!entry.definition || entry.problems.length > 0) fail('invalid_input', describeProblems(entry.problems))
    return entry.definition
  }

  pin(name: string): Pin {
    const known = this.pins.get(name)
    if (known) return known
    const workflow = this.require('workflow', name)
    const agents = [...new Set(workflow.phases.map(({ agent }) => agent))].map((agent) => this.require('agent', agent))
    const pinned = { workflow, agents, rules: this.all('rule').map((rule) => this.require('rule', rule.name)) }
    const json = JSON.stringify(pinned)
    const pin = { pinned, json, hash: hash('sha256', json, 'base64url') }
    this.pins.set(name, pin)
    return pin
  }
}
