import { type StepOutput, stepOutput } from '@/lib/features/workflows'

const SUMMARY_CHARACTERS = 600

/** Only the last line counts: a report may quote an earlier review, verdict and all. */
export function verdictOf(answer: string): StepOutput['verdict'] {
  const lastLine = answer.split('\n').findLast((line) => /[\p{L}\d]/u.test(line)) ?? ''
  const words = lastLine
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/^verdict/, '')
  if (words === 'approved') return 'approved'
  return words === 'changesrequested' ? 'changes_requested' : undefined
}

function asStructured(answer: string): StepOutput | undefined {
  try {
    return stepOutput.safeParse(JSON.parse(answer.replace(/^```(json)?|```$/g, ''))).data
  } catch {
    return undefined
  }
}

/** The first paragraph that is more than a heading, since steps are told to put their conclusion first. */
function openingOf(answer: string): string {
  const opening =
    answer
      .replace(/^#{1,6} .*$/gm, '')
      .trim()
      .split(/\n\s*\n/, 1)[0] || answer
  return opening.length > SUMMARY_CHARACTERS ? `${opening.slice(0, SUMMARY_CHARACTERS).toWellFormed()}…` : opening
}

/** A model's answer as a step's output: a Markdown report, unless it answered with the output object itself. */
export function readReport(stepName: string, answer: string, notices: readonly string[]): StepOutput {
  const output = asStructured(answer) ?? {
    summary: openingOf(answer),
    artifacts: [{ type: 'report' as const, name: `${stepName}.md`, content: answer, content_type: 'text/markdown' }],
    verdict: verdictOf(answer),
  }
  return { ...output, summary: [output.summary, ...notices.map((notice) => `> ${notice}`)].join('\n\n') }
}
