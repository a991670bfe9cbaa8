import { setImmediate as yieldToCalls } from 'node:timers/promises'
import { indexTerms, queryTerms, withoutExclusions } from './words'

export interface IndexedLine {
  code: string
  /** What the line is called in each edition that has it, and the uncoded sub-headings above it. */
  texts: readonly string[]
}

export interface WordMatch<Line> {
  line: Line
  /** Whether every word of the query is in the line or its parents. */
  complete: boolean
}

/** A word counts for less when only a parent has it, and least when that parent is a whole chapter. */
const PARENT_WEIGHT = 0.45
const CHAPTER_WEIGHT = 0.15
/** A partial match must carry this share of what the query says. */
const LEAST_COVERAGE = 0.4
const LINES_A_TURN = 200

/** Lines are kept in code order, so the lines under any code are one range and a word is filed only once. */
export class TariffIndex<Line extends IndexedLine> {
  readonly lines: readonly Line[]
  private readonly positions = new Map<string, number>()
  private readonly postings = new Map<string, { at: number[]; weight: number[] }>()
  private readonly ends: Uint32Array

  private constructor(lines: Iterable<Line>) {
    this.lines = [...lines].sort((a, b) => (a.code < b.code ? -1 : 1))
    this.ends = new Uint32Array(this.lines.length)
  }

  static async build<Line extends IndexedLine>(lines: Iterable<Line>): Promise<TariffIndex<Line>> {
    const index = new TariffIndex(lines)
    for (const [at, line] of index.lines.entries()) {
      index.positions.set(line.code, at)
      index.ends[at] = index.firstFrom(`${line.code}~`)
      for (const text of line.texts) index.file(text, at)
      if (at % LINES_A_TURN === 0) await yieldToCalls()
    }
    return index
  }

  get(code: string): Line | undefined {
    return this.lines[this.positions.get(code) ?? -1]
  }

  /** The line with this code, if there is one, and every line below it. */
  under(prefix: string): Line[] {
    return this.lines.slice(this.firstFrom(prefix), this.firstFrom(`${prefix}~`))
  }

  /** From the chapter down, without the code itself. */
  parents(code: string): Line[] {
    return Array.from(code, (_, length) => this.get(code.slice(0, length))).filter((line) => line !== undefined)
  }

  /** The lines one level below a prefix. */
  children(prefix: string): Line[] {
    const children: Line[] = []
    const end = this.firstFrom(`${prefix}~`)
    for (let at = this.firstFrom(`${prefix}0`); at < end; at = this.ends[at] ?? end)
      children.push(this.lines[at] as Line)
    return children
  }

  isLeaf(code: string): boolean {
    const at = this.positions.get(code) ?? -1
    return this.ends[at] === at + 1
  }

  /** The lines under a prefix that have none below them: those that goods are declared under. */
  leaves(prefix: string): Line[] {
    return this.under(prefix).filter(({ code }) => this.isLeaf(code))
  }

  /** The best lines at the bottom of the tree: all complete matches, or failing those the nearest partial ones. */
  search(query: string, limit: number): { matches: WordMatch<Line>[]; total: number } {
    const terms = queryTerms(query)
    const score = new Float32Array(this.lines.length)
    const covered = new Float32Array(this.lines.length)
    const best = new Float32Array(this.lines.length)
    const candidates: number[] = []
    let wanted = 0

    for (const term of terms) {
      const { at, weight } = this.postings.get(term) ?? { at: [], weight: [] }
      const rarity = Math.log(1 + this.lines.length / Math.max(at.length, 8))
      wanted += rarity
      const touched: number[] = []
      at.forEach((from, n) => {
        const own = weight[n] ?? 0
        const inherited = own * (this.lines[from]?.code.length === 2 ? CHAPTER_WEIGHT : PARENT_WEIGHT)
        for (let to = from; to < (this.ends[from] ?? 0); to++) {
          if (this.ends[to] !== to + 1) continue
          if (best[to] === 0) touched.push(to)
          best[to] = Math.max(best[to] ?? 0, to === from ? own : inherited)
        }
      })
      for (const to of touched) {
        if (covered[to] === 0) candidates.push(to)
        score[to] = (score[to] ?? 0) + rarity * (best[to] ?? 0)
        covered[to] = (covered[to] ?? 0) + rarity
        best[to] = 0
      }
    }

    const covering = (share: number) => candidates.filter((at) => (covered[at] ?? 0) >= wanted * share)
    const complete = covering(0.9999)
    const found = complete.length > 0 ? complete : covering(LEAST_COVERAGE)
    const matches = highest(found, score, limit).map((at) => ({
      line: this.lines[at] as Line,
      complete: complete.length > 0,
    }))
    return { matches, total: found.length }
  }

  private file(text: string, at: number): void {
    const terms = indexTerms(withoutExclusions(text))
    terms.forEach((term, position) => {
      // Short names are about the word, and so are names that open with it.
      const weight = (position < 3 ? 1.25 : 1) / (1 + terms.length / 30)
      const posting = this.postings.get(term) ?? { at: [], weight: [] }
      if (posting.at.length === 0) this.postings.set(term, posting)
      if (posting.at.at(-1) === at) posting.weight.push(Math.max(weight, posting.weight.pop() ?? 0))
      else {
        posting.at.push(at)
        posting.weight.push(weight)
      }
    })
  }

  private firstFrom(code: string): number {
    let low = 0
    for (let high = this.lines.length; low < high;) {
      const middle = (low + high) >>> 1
      if ((this.lines[middle]?.code ?? '') < code) low = middle + 1
      else high = middle
    }
    return low
  }
}

/** A common word matches thousands of lines, of which only a few need putting in order. */
function highest(positions: readonly number[], score: Float32Array, limit: number): number[] {
  const beats = (a: number, b: number) => (score[a] === score[b] ? a < b : (score[a] ?? 0) > (score[b] ?? 0))
  const top: number[] = []
  for (const at of positions) {
    if (top.length === limit && !beats(at, top[limit - 1] ?? at)) continue
    top.splice(top.findLastIndex((other) => beats(other, at)) + 1, 0, at)
    if (top.length > limit) top.pop()
  }
  return top
}
