import { uriOf } from '@/lib/features/workflows/uris'
import type { NewArtifact, StepOutput } from './output'

/** Characters of earlier results in one step's instructions: about 8,000 tokens of English. */
export const INPUT_BUDGET = 32_000

/** An output without its artifacts, as Markdown. */
export function proseOf({ verdict, summary, findings, artifacts: _, ...others }: StepOutput): string {
  const parts = [
    verdict && `verdict: ${verdict}`,
    summary,
    findings?.map((finding) => `- ${finding}`).join('\n'),
    ...Object.entries(others).map(
      ([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    ),
  ]
  return parts.filter(Boolean).join('\n\n')
}

export const storedProse = (json: string | null | undefined): string => proseOf(JSON.parse(json ?? '{}'))

/** A step's output as later steps read it. What matters most comes first, since the end may be cut. */
export function writeHandoff(output: StepOutput, artifacts: readonly (NewArtifact & { id: string })[]): string {
  const parts = [
    proseOf(output),
    artifacts.map(({ id, name }) => `- ${name}: ${uriOf('artifact', id)}`).join('\n'),
    ...artifacts.map(
      ({ name, content }) => `<artifact name=${JSON.stringify(name)}>\n${content.slice(0, INPUT_BUDGET)}\n</artifact>`,
    ),
  ]
  // One character over the budget is kept, so that a reader can tell that there was more.
  return parts
    .filter(Boolean)
    .join('\n\n')
    .slice(0, INPUT_BUDGET + 1)
}

/** The most that any one text may keep: short texts stay whole, and the long ones share the rest equally. */
export function fairShare(lengths: readonly number[], budget: number): number {
  let left = budget
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index))
    if (length > share) return share
    left -= length
  }
  return budget
}
