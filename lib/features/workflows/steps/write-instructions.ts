import type { Phase, Pinned } from '@/lib/features/workflows/definitions/types'
import type { AttemptRef, Briefing } from '@/lib/features/workflows/engine/types'
import type { Runner } from '@/lib/features/workflows/schema'
import { uriOf } from '@/lib/features/workflows/uris'
import type { Translate } from '@/lib/shared/i18n'
import { instructionMessages as m } from '@/lib/shared/messages/workflows-instructions'
import { chooseRules } from './choose-rules'
import { fairShare, INPUT_BUDGET } from './handoff'

export interface Assignment {
  executionId: string
  task: string
  pinned: Pinned
  phase: Phase
  runner: Runner
  briefing: Briefing
  handoffOf(ref: AttemptRef): string
}

/** The attempts whose output a step's instructions quote. */
export const quotedAttempts = (step: string, { inputs, feedback, previous }: Briefing): AttemptRef[] => [
  ...inputs,
  ...(feedback?.review ? [feedback.review] : []),
  ...(previous ? [{ step, attempt: previous }] : []),
]

/** Depends only on what never changes after an attempt starts, so the text need not be stored to be shown again. */
export function writeInstructions(t: Translate, assignment: Assignment): string {
  const { executionId, task, pinned, phase, runner, briefing, handoffOf } = assignment
  const { workflow, agents, rules } = pinned
  const { inputs, feedback, previous } = briefing

  const handoffs = quotedAttempts(phase.phase, briefing).map(handoffOf)
  const share = fairShare(
    handoffs.map((handoff) => handoff.length),
    INPUT_BUDGET,
  )
  const quote = (ref: AttemptRef): string => {
    const handoff = handoffOf(ref)
    const rest = `${uriOf('step_history', executionId)} + ${uriOf('workflow_artifacts', executionId, ref.step)}`
    const text = handoff.length > share ? `${handoff.slice(0, share)}\n${t(m.cut, { uri: rest })}` : handoff
    return `<output step="${ref.step}">\n${text.toWellFormed()}\n</output>`
  }

  const tags = [...workflow.tags, ...(agents.find(({ name }) => name === phase.agent)?.tags ?? [])]
  const { applied, others } = chooseRules(rules, tags, [task, phase.description, ...handoffs].join('\n'))
  const position = workflow.phases.indexOf(phase) + 1

  const sections = [
    t(m.heading, { step: phase.phase, workflow: workflow.name, position, total: workflow.phases.length }),
    t(m.task),
    task || t(m.noTask),
    t(m.job),
    phase.description || workflow.description,
    phase.files === 'read' && t(m.readOnly),
    feedback && [t(m.feedback[feedback.kind]), feedback.comment, feedback.review && quote(feedback.review)],
    previous && [t(m.previous), quote({ step: phase.phase, attempt: previous })],
    inputs.length > 0 && [t(m.inputs), ...inputs.map(quote)],
    applied.length + others.length > 0 && t(m.rules),
    applied.map((rule) => `### ${rule.name}\n\n${rule.content}`),
    others.map((rule) => t(m.otherRule, { globs: rule.globs.join(', '), uri: uriOf('rules', rule.name) })).join('\n'),
    t(m.finish),
    t(runner === 'client' ? m.finishClient : m.finishServer),
    phase.onChangesRequested && t(m.verdict, { goto: phase.onChangesRequested.goto }),
    phase.approval && t(m.approval),
  ]
  return sections.flat().filter(Boolean).join('\n\n')
}
