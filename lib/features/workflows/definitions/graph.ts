import type { PhaseFields } from './fields'
import type { Phase } from './types'

/** A phase without `dependsOn` follows the stage before it. A stage is one phase, or a row of `allowParallel` ones. */
export function resolveDependencies(phases: readonly PhaseFields[]): Phase[] {
  let previousStage: string[] = []
  let stage: string[] = []
  return phases.map((phase, index) => {
    if (!(phase.allowParallel && phases[index - 1]?.allowParallel)) {
      previousStage = stage
      stage = []
    }
    stage.push(phase.phase)
    return { ...phase, dependsOn: [...new Set(phase.dependsOn ?? previousStage)] }
  })
}

/** A phase and everything that waits for it, directly or not. */
export function downstreamOf(phases: readonly Phase[], name: string): Set<string> {
  const found = new Set([name])
  for (const current of found) {
    for (const phase of phases) if (phase.dependsOn.includes(current)) found.add(phase.phase)
  }
  return found
}

/** The names along one cycle, the first repeated at the end. */
export function findCycle(phases: readonly Phase[]): string[] | undefined {
  const dependencies = new Map(phases.map((phase) => [phase.phase, phase.dependsOn]))
  const cleared = new Set<string>()

  function visit(name: string, trail: string[]): string[] | undefined {
    if (trail.includes(name)) return [...trail.slice(trail.indexOf(name)), name]
    if (cleared.has(name)) return undefined
    for (const dependency of dependencies.get(name) ?? []) {
      const cycle = visit(dependency, [...trail, name])
      if (cycle) return cycle
    }
    cleared.add(name)
    return undefined
  }

  for (const phase of phases) {
    const cycle = visit(phase.phase, [])
    if (cycle) return cycle
  }
  return undefined
}
