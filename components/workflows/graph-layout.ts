import { Graph, layout } from '@dagrejs/dagre'

export const NODE = { width: 176, height: 76 }
const LOOP_ROOM = 36

export interface Linked {
  phase: string
  dependsOn: readonly string[]
  onChangesRequested?: { goto: string }
}

interface Point {
  x: number
  y: number
}

export interface Layout {
  width: number
  height: number
  /** Top left corners, in the order of the phases. */
  corners: Point[]
  edges: { id: string; path: string; isLoop: boolean }[]
}

/** A dependency that another path already implies would only clutter the picture. */
function directDependencies(phases: readonly Linked[]): number[][] {
  const all = phases.map(({ dependsOn }) => dependsOn.map((name) => phases.findIndex(({ phase }) => phase === name)))
  const ancestors = all.map((own) => {
    const found = new Set(own)
    for (const index of found) for (const earlier of all[index] ?? []) found.add(earlier)
    return found
  })
  return all.map((own) => own.filter((index) => !own.some((other) => ancestors[other]?.has(index))))
}

export function layOut(phases: readonly Linked[], direction: 'LR' | 'TB'): Layout {
  const across = direction === 'LR'
  const side = phases.some(({ onChangesRequested }) => onChangesRequested) ? LOOP_ROOM : 4
  const graph = new Graph().setGraph({
    rankdir: direction,
    nodesep: 12,
    ranksep: across ? 32 : 28,
    marginx: across ? 4 : side,
    marginy: across ? side : 4,
  })
  const links = directDependencies(phases).flatMap((own, to) => own.map((from) => [String(from), String(to)] as const))
  for (const index of phases.keys()) graph.setNode(String(index), { ...NODE })
  for (const [from, to] of links) graph.setEdge(from, to, {})
  // Branches stay in the order in which they were written.
  layout(graph, { disableOptimalOrderHeuristic: true })

  // Curves are drawn as if the graph ran left to right, and `at` turns them for the other direction.
  const turned = ({ x, y }: Point): Point => (across ? { x, y } : { x: y, y: x })
  const half = turned({ x: NODE.width / 2, y: NODE.height / 2 })
  const centre = (index: string | number): Point => turned(graph.node(String(index)))
  const at = (x: number, y: number): string => (across ? `${x} ${y}` : `${y} ${x}`)

  const edges = links.map(([from, to]) => {
    const [start, end] = [centre(from), centre(to)]
    // An edge that skips a rank passes where the layout kept room for it.
    const between = (graph.edge(from, to).points as Point[])
      .slice(1, -1)
      .filter((_, index) => index % 2 === 1)
      .map(turned)
    const points = [
      { x: start.x + half.x, y: start.y },
      ...between.flatMap(({ x, y }) => [
        { x: x - half.x, y },
        { x: x + half.x, y },
      ]),
      { x: end.x - half.x, y: end.y },
    ]
    const path = points.map(({ x, y }, index) => {
      const last = points[index - 1]
      return last ? `C${at((last.x + x) / 2, last.y)} ${at((last.x + x) / 2, y)} ${at(x, y)}` : `M${at(x, y)}`
    })
    return { id: `${from}-${to}`, path: path.join(''), isLoop: false }
  })

  const { width, height } = graph.graph() as { width: number; height: number }
  const breadth = turned({ x: width, y: height }).y
  const loops = phases.flatMap(({ onChangesRequested: loop }, from) => {
    if (!loop) return []
    const [start, end] = [centre(from), centre(phases.findIndex(({ phase }) => phase === loop.goto))]
    // Round the side that is nearer its target, or it would pass behind the target's parallel steps.
    const [outside, edge] = end.y < breadth / 2 ? [0, -half.y] : [breadth, half.y]
    const path = `M${at(start.x, start.y + edge)}C${at(start.x, outside)} ${at(end.x, outside)} ${at(end.x, end.y + edge)}`
    return { id: `loop-${from}`, path, isLoop: true }
  })

  return {
    width,
    height,
    corners: phases.map((_, index) => {
      const { x, y } = graph.node(String(index)) as Point
      return { x: x - NODE.width / 2, y: y - NODE.height / 2 }
    }),
    edges: [...edges, ...loops],
  }
}
