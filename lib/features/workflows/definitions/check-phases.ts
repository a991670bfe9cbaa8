import { definitionMessages as m } from '@/lib/shared/messages/workflows-definitions'
import { downstreamOf, findCycle } from './graph'
import { fill } from './problems'
import type { Fault, Phase } from './types'

/** What is wrong between a workflow's phases, once each is well formed. */
export function checkPhases(phases: readonly Phase[]): Fault[] {
  const names = phases.map((phase) => phase.phase)
  const unknown = (phase: string): Fault['text'] => fill(m.unknownPhase, { phase, known: names.join(', ') })
  const faults: Fault[] = []

  for (const [index, phase] of phases.entries()) {
    const report = (text: Fault['text'], ...path: PropertyKey[]): number =>
      faults.push({ path: ['phases', index, ...path], text })

    if (names.indexOf(phase.phase) < index) report(fill(m.duplicatePhase, { phase: phase.phase }), 'phase')
    for (const [position, dependency] of phase.dependsOn.entries()) {
      if (!names.includes(dependency)) report(unknown(dependency), 'dependsOn', position)
    }
    if (phase.runner === 'server' && phase.files === 'edit') report(m.serverCannotEdit, 'runner')

    const goto = phase.onChangesRequested?.goto
    if (goto === undefined) continue
    if (!names.includes(goto)) report(unknown(goto), 'onChangesRequested', 'goto')
    else if (goto === phase.phase || !downstreamOf(phases, goto).has(phase.phase)) {
      report(fill(m.gotoNotUpstream, { phase: phase.phase, goto }), 'onChangesRequested', 'goto')
    }
  }

  // A repeated name looks like a cycle too, which would only confuse.
  const cycle = faults.length === 0 ? findCycle(phases) : undefined
  if (cycle) {
    const first = names.findIndex((name) => cycle.includes(name))
    faults.push({ path: ['phases', first, 'dependsOn'], text: fill(m.cycle, { path: cycle.join(' → ') }) })
  }
  return faults
}

export function checkAgents(phases: readonly Phase[], agents: readonly string[]): Fault[] {
  return phases.flatMap(({ agent }, index) =>
    agents.includes(agent)
      ? []
      : { path: ['phases', index, 'agent'], text: fill(m.unknownAgent, { agent, known: agents.join(', ') }) },
  )
}
