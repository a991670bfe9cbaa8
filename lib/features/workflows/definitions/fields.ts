import { z } from 'zod'
import { complexities, limits, runners } from '@/lib/features/workflows/schema'
import type { Message } from '@/lib/shared/i18n'
import { expectations } from '@/lib/shared/messages/workflows-definitions'

const SECONDS_IN = { s: 1, m: 60, h: 3600, d: 86_400 }
const MAX_WILDCARDS = 4

const scalar = z.union([z.string().trim(), z.number().transform(String)])
const name = scalar.pipe(z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u))
const text = scalar.pipe(z.string().max(8000))
const title = scalar.pipe(z.string().min(1).max(100)).optional()
const oneOf = <const T extends readonly string[]>(values: T) => z.string().trim().toLowerCase().pipe(z.enum(values))
const whole = (min: number, max: number) => scalar.transform(Number).pipe(z.int().min(min).max(max))
const flag = z.union([z.boolean(), z.stringbool()])

/** A list may also be written `a, b`, as editors' rule files do. A comma inside braces belongs to a glob. */
const listOf = (item: z.ZodType<string>) =>
  z.preprocess(
    (value) =>
      typeof value === 'string' ? value.match(/(?:\{[^{}]*\}|[^,，])+/g)?.filter((part) => part.trim()) : value,
    z.array(item).max(100),
  )

const words = listOf(scalar.pipe(z.string().min(1).max(100))).default([])

// Matching time grows with the power of the number of wildcards and groups, and a repeated group makes it exponential.
const matchesQuickly = (pattern: string): boolean =>
  [/\*+/g, /[{(]/g].every((part) => (pattern.match(part)?.length ?? 0) <= MAX_WILDCARDS) &&
  !/[*+!]\(|\)\*|[)\]}]\+/.test(pattern)

const glob = z.string().trim().min(1).max(200).refine(matchesQuickly)

const seconds = scalar
  .transform((value) => {
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([smhd])?$/.exec(value.toLowerCase()) ?? []
    return Number(amount) * SECONDS_IN[(unit ?? 's') as keyof typeof SECONDS_IN]
  })
  .pipe(z.number().positive().max(SECONDS_IN.d))

const loopFields = z.strictObject({ goto: name, max: whole(1, 20) })

const phaseFields = z.strictObject({
  phase: name,
  title,
  agent: name,
  description: text.default(''),
  dependsOn: listOf(name).optional(),
  allowParallel: flag.default(false),
  approval: flag.default(false),
  onChangesRequested: loopFields.optional(),
  files: oneOf(['read', 'edit']).optional(),
  retries: whole(0, 10).default(0),
  timeout: seconds.optional(),
  runner: oneOf(runners).optional(),
  model: text.optional(),
})
export type PhaseFields = z.output<typeof phaseFields>

const common = { name, title, description: text.pipe(z.string().min(1)), tags: words, version: text.optional() }

export const fieldsOf = {
  agent: z.strictObject(common),
  rule: z.strictObject({ ...common, globs: listOf(glob).default([]), alwaysApply: flag.default(false) }),
  workflow: z.strictObject({
    ...common,
    keywords: words,
    complexity: oneOf(complexities).default('moderate'),
    phases: z.array(phaseFields).min(1).max(limits.phases),
  }),
}

export const nestedFields: Record<string, z.ZodObject> = { phases: phaseFields, onChangesRequested: loopFields }

export const expectationOf: Record<string, Message> = {
  name: expectations.name,
  phase: expectations.name,
  agent: expectations.name,
  goto: expectations.name,
  title: expectations.title,
  description: expectations.text,
  version: expectations.text,
  model: expectations.text,
  tags: expectations.words,
  keywords: expectations.words,
  dependsOn: expectations.words,
  globs: expectations.globs,
  alwaysApply: expectations.flag,
  allowParallel: expectations.flag,
  approval: expectations.flag,
  complexity: expectations.complexity,
  phases: expectations.phases,
  onChangesRequested: expectations.loop,
  max: expectations.max,
  retries: expectations.retries,
  timeout: expectations.timeout,
  files: expectations.files,
  runner: expectations.runner,
}
