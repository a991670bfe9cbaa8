// The exports of other knowledge tools that are more than a question and an answer under other headers.
import { z } from 'zod'
import { cleanText, excerpt, foldName, HEADER_SEARCH_ROWS, type Sheet, type SheetRow } from '@/lib/core/tables'
import { knowledgeLimits } from './schema'
import { fold } from './text'

type Cells = [question: string, answer: string, similar?: string]
type Rewrite = (cells: string[]) => Cells

const lines = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || [])
const headline = (passage: string): string => excerpt(lines(passage)[0] ?? '', 100)

/** A passage needs a question that no other row has. It gets the first name that is free, or else a number. */
function passageNamer(): (...names: (string | undefined)[]) => string {
  const uses = new Map<string, number>()
  return (...names) => {
    const given = names.filter((name): name is string => Boolean(name))
    const name = given.find((one) => !uses.has(fold(one))) ?? given.at(-1) ?? ''
    const count = (uses.get(fold(name)) ?? 0) + 1
    uses.set(fold(name), count)
    return count > 1 && name ? `${name} (${count})` : name
  }
}

/** `q, a, index…`. A row without `a` is a passage, and the indexes that FastGPT makes itself only repeat the text. */
function fastGpt(): Rewrite {
  const name = passageNamer()
  return ([q = '', a = '', ...indexes]) => {
    const isOwn = (line: string): boolean =>
      line.length <= knowledgeLimits.question && /\D/.test(line) && !q.includes(line) && !a.includes(line)
    const similar = indexes.flatMap(lines).filter(isOwn).join('\n')
    return a ? [q, a, similar] : [name(headline(q)), q, similar]
  }
}

/** `title, content, questions`. The title may be blank, and often repeats. */
function maxKb(): Rewrite {
  const name = passageNamer()
  return ([title = '', content = '', questions = '']) => {
    const described = title ? `${title}: ${headline(content)}` : headline(content)
    return [name(title, lines(questions)[0], described), content, questions]
  }
}

const chat = z.array(z.object({ role: z.string(), content: z.string() }))

/** JSON Lines of chats, as Dify exports its annotations. */
const dify: Rewrite = ([json = '']) => {
  try {
    const messages = chat.parse(JSON.parse(json))
    const said = (role: string): string => cleanText(messages.find((message) => message.role === role)?.content ?? '')
    return [said('user'), said('assistant')]
  } catch {
    // The row is then refused for its blank question.
    return ['', '']
  }
}

interface Layout {
  rewrite: Rewrite
  /** The positions of the cells that `rewrite` takes, in a row of this many. A missing column is -1. */
  takes(width: number): number[]
  hasSimilar: boolean
}

function recognise(header: SheetRow): Layout | undefined {
  const names = Array.from(header.cells, (cell) => foldName(cell ?? ''))
  const at = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name))
  const [q, a, firstIndex] = [at(/^q$/), at(/^a$/), at(/^index/)]
  if (q >= 0 && a >= 0 && firstIndex >= 0) {
    // FastGPT puts further indexes in columns that have no header.
    const isIndex = (position: number): boolean => position >= firstIndex && /^(index|$)/.test(names[position] ?? '')
    const takes = (width: number): number[] => [q, a, ...Array.from({ length: width }, (_, i) => i).filter(isIndex)]
    return { rewrite: fastGpt(), takes, hasSimilar: true }
  }
  const title = at(/^(分段标题|sectiontitle|title$|标题$)/)
  const content = at(title >= 0 ? /^(分段内容|sectioncontent|content$|内容$)/ : /^(分段内容|sectioncontent)/)
  if (content >= 0 && at(/^(answer|答案|a)$/) < 0) {
    const questions = at(/^(问题|questions?)($|选填|optional)/)
    return { rewrite: maxKb(), takes: () => [title, content, questions], hasSimilar: questions >= 0 }
  }
  return names.join() === 'messages' ? { rewrite: dify, takes: () => [0], hasSimilar: false } : undefined
}

/** A title above the header fills one cell. */
const isHeaderLike = ({ cells }: SheetRow): boolean => cells.filter(Boolean).length > 1 || cells[0] === 'messages'

/** Puts our own columns first. Any others, such as a category, follow as they were. */
export function convertLayout(sheet: Sheet): Sheet | undefined {
  const start = sheet.rows.slice(0, HEADER_SEARCH_ROWS).findIndex(isHeaderLike)
  const header = sheet.rows[start]
  const layout = header && recognise(header)
  if (!layout) return undefined
  const rows = sheet.rows.slice(start).map(({ number, cells, problem, broken }, i): SheetRow => {
    const taken = layout.takes(cells.length)
    const ours =
      i === 0 ? ['question', 'answer', 'similar'] : layout.rewrite(taken.map((position) => cells[position] ?? ''))
    const others = Array.from(cells).filter((_, position) => !taken.includes(position))
    return {
      number,
      problem: problem ?? broken?.values().next().value,
      cells: [...ours.slice(0, layout.hasSimilar ? 3 : 2), ...others],
    }
  })
  return { ...sheet, rows }
}
