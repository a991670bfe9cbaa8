import { z } from 'zod'
import { artifactTypes, limits, verdicts } from '@/lib/features/workflows/schema'
import { withoutNulls } from '@/lib/gate/input'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { parameterTexts as texts } from '@/lib/shared/messages/workflows-tools'
import { because, described } from '@/lib/shared/schema'

const label = z.string().trim().max(500)

/** Data that is sent as JSON instead of as text is stored as JSON text. */
function withTextContent(artifact: unknown): unknown {
  const { content } = Object(artifact) as { content?: unknown }
  if (typeof content !== 'object' || content === null) return withoutNulls(artifact)
  return {
    content_type: 'application/json',
    ...Object(withoutNulls(artifact)),
    content: JSON.stringify(content, null, 2),
  }
}

// Fields that we do not know are kept, not refused: they are the result of a step's work.
const artifact = z
  .looseObject({
    type: z.enum(artifactTypes).default('file'),
    name: described(label.optional(), texts.artifactName),
    title: label.optional(),
    content: z.string(),
    content_type: described(label.optional(), texts.contentType),
    metadata: z.looseObject({}).optional(),
  })
  .refine(({ name, title }) => name || title, because(m.nameOrTitle))

export const stepOutput = z.looseObject({
  summary: described(z.string().min(1), texts.summary),
  artifacts: z.array(z.preprocess(withTextContent, artifact)).max(limits.artifactsPerStep).optional(),
  findings: z.array(z.string()).optional(),
  next_step_recommendation: z.string().optional(),
  verdict: described(z.enum(verdicts).optional(), texts.verdict),
})
export type StepOutput = z.output<typeof stepOutput>

/** Models often send the object as JSON text. Read as plain text, its artifacts and verdict would go unnoticed. */
function unwrap(output: unknown): unknown {
  if (typeof output !== 'string') return withoutNulls(output)
  try {
    return stepOutput.parse(withoutNulls(JSON.parse(output)))
  } catch {
    return output
  }
}

/** A union only says that nothing fitted. This names the field, within the form that the caller meant. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const first = issue.code === 'invalid_union' ? issue.errors[typeof issue.input === 'string' ? 0 : 1]?.[0] : undefined
  return first && [first.path.join('.'), first.message].filter(Boolean).join(': ')
}

export const outputOrText = z
  .preprocess(unwrap, z.union([z.string().min(1), stepOutput], { error: explain }))
  .transform((output): StepOutput => (typeof output === 'string' ? { summary: output } : output))

/** The gate checks a call's arguments for what PostgreSQL cannot store, but not JSON inside them or a model's answer. */
export const storable = (text: string): string => text.replaceAll('\0', '\uFFFD').toWellFormed()

export interface NewArtifact {
  type: string
  name: string
  title: string
  content: string
  contentType: string
  metadata: string
}

export const artifactsOf = (output: StepOutput): NewArtifact[] =>
  (output.artifacts ?? []).map(({ type, name, title, content, content_type, metadata, ...others }) => ({
    type,
    name: storable(name || title || ''),
    title: storable(title || name || ''),
    content: storable(content),
    contentType: storable(content_type || 'text/plain'),
    metadata: JSON.stringify({ ...others, ...metadata }),
  }))
