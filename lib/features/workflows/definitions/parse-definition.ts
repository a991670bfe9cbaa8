import type { z } from 'zod'
import { type DefinitionKind, limits } from '@/lib/features/workflows/schema'
import { expectations, definitionMessages as m } from '@/lib/shared/messages/workflows-definitions'
import { checkPhases } from './check-phases'
import { expectationOf, fieldsOf, nestedFields } from './fields'
import { readFrontMatter } from './front-matter'
import { resolveDependencies } from './graph'
import { fill } from './problems'
import type { Definitions, Fault, Problem } from './types'

const MAX_PROBLEMS = 20

export interface Parsed<Kind extends DefinitionKind = DefinitionKind> {
  kind: Kind
  /** Known for most faulty files too, so that a broken override is reported instead of passed over. */
  name: string
  file: string
  source: string
  /** Absent when there are problems. */
  definition?: Definitions[Kind]
  problems: Problem[]
  locate(faults: readonly Fault[]): Problem[]
}

function explain(kind: DefinitionKind, issue: z.core.$ZodIssue): Fault[] {
  const field = issue.path.findLast((key) => typeof key === 'string')
  if (issue.code === 'unrecognized_keys') {
    const accepted = Object.keys(((field && nestedFields[field]) || fieldsOf[kind]).shape).join(', ')
    return issue.keys
      .slice(0, MAX_PROBLEMS)
      .map((key) => ({ path: [...issue.path, key], text: fill(m.unknownField, { field: key, accepted }) }))
  }
  const text =
    issue.input === undefined && field === issue.path.at(-1)
      ? fill(m.missingField, { field: field ?? '' })
      : fill(m.badField, { field: field ?? '---', expected: expectationOf[field ?? ''] ?? expectations.fields })
  return [{ path: issue.path, text }]
}

function check(kind: DefinitionKind, data: unknown, content: string): Definitions[DefinitionKind] | Fault[] {
  const { data: fields, error } = fieldsOf[kind].safeParse(data, { reportInput: true })
  if (error) return error.issues.slice(0, MAX_PROBLEMS).flatMap((issue) => explain(kind, issue))
  if (!('phases' in fields)) return content ? { ...fields, content } : [{ path: [], text: m.emptyBody }]
  const workflow = fields as z.output<typeof fieldsOf.workflow>
  const phases = resolveDependencies(workflow.phases)
  const faults = checkPhases(phases)
  return faults.length > 0 ? faults : { ...workflow, phases, content }
}

/** Reads one Markdown file. That a workflow's agents exist is for the library to check. */
export function parseDefinition<Kind extends DefinitionKind>(kind: Kind, file: string, source: string): Parsed<Kind> {
  const unread = { kind, file, source, name: file.replace(/^.*[/\\]|\.\w+$/g, ''), locate: () => [] }
  if (source.length > limits.definitionChars) {
    return { ...unread, problems: [{ file, line: 1, text: fill(m.tooLong, { max: limits.definitionChars }) }] }
  }
  const matter = readFrontMatter(source)
  if ('text' in matter) return { ...unread, problems: [{ file, ...matter }] }

  const locate = (faults: readonly Fault[]): Problem[] =>
    faults
      .slice(0, MAX_PROBLEMS)
      .map(({ path, text }) => ({ file, line: matter.lineOf(path), text }))
      .sort((a, b) => a.line - b.line)
  const result = check(kind, matter.data, matter.body)
  if (!Array.isArray(result)) {
    return { ...unread, name: result.name, definition: result as Definitions[Kind], problems: [], locate }
  }
  const name = fieldsOf.agent.shape.name.safeParse((matter.data as { name?: unknown }).name).data ?? unread.name
  return { ...unread, name, problems: locate(result), locate }
}

/** The kind of a file that comes without one: its folder says, or else its fields, or else a rule of its name. */
export function guessKind(
  file: string,
  source: string,
  isRule: (name: string) => boolean = () => false,
): DefinitionKind {
  const folder = /(?:^|[/\\])(workflow|agent|rule)s[/\\][^/\\]+$/.exec(file)?.[1]
  if (folder) return folder as DefinitionKind
  const matter = readFrontMatter(source.slice(0, limits.definitionChars))
  const has = (field: string): boolean => 'data' in matter && Object.hasOwn(Object(matter.data), field)
  if (['phases', 'complexity', 'keywords'].some(has)) return 'workflow'
  const name = 'data' in matter ? String(Object(matter.data).name) : ''
  return ['globs', 'alwaysApply'].some(has) || isRule(name) ? 'rule' : 'agent'
}
