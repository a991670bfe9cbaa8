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
function maxKb(name: ReturnType<typeof passageNamer>): Rewrite {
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

const MAXKB_HEADERS =
  /^(分段标题|sectiontitle)\S* (分段内容|sectioncontent)|^(title content|标题 内容)( questions?| 问题)?$/

function recognise(header: SheetRow): [names: string[], Rewrite] | undefined {
  const names = header.cells
    .map((cell) => foldName(cell ?? ''))
    .join(' ')
    .trim()
  const withSimilar = ['question', 'answer', 'similar']
  if (/^q a( index\S*)+$/.test(names)) return [withSimilar, fastGpt()]
  if (MAXKB_HEADERS.test(names)) return [withSimilar, maxKb(passageNamer())]
  return names === 'messages' ? [['question', 'answer'], dify] : undefined
}

/** A title above the header fills one cell. */
const isHeaderLike = (cells: SheetRow['cells']): boolean => cells.filter(Boolean).length > 1 || cells[0] === 'messages'

export function convertLayout(sheet: Sheet): Sheet | undefined {
  const start = sheet.rows.slice(0, HEADER_SEARCH_ROWS).findIndex(({ cells }) => isHeaderLike(cells))
  const header = sheet.rows[start]
  const [names, rewrite] = (header && recognise(header)) ?? []
  if (!names || !rewrite) return undefined
  const rows = sheet.rows.slice(start).map(({ number, cells, problem, broken }, i) => ({
    number,
    problem,
    broken,
    cells: i === 0 ? names : rewrite(Array.from(cells, (cell) => cell ?? '')),
  }))
  return { name: sheet.name, rows }
}
