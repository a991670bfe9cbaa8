import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import type { Message } from '@/lib/shared/i18n'
import { definitionMessages as m } from '@/lib/shared/messages/workflows-definitions'
import { fill } from './problems'
import type { FieldPath } from './types'

export interface FrontMatter {
  data: unknown
  body: string
  /** The line of the field at `path`, or of the nearest enclosing one that is written. */
  lineOf(path: FieldPath): number
}

export interface Unreadable {
  line: number
  text: Message
}

const isFence = (line: string): boolean => line.trimEnd() === '---'

export function readFrontMatter(source: string): FrontMatter | Unreadable {
  const lines = source.replace(/^\uFEFF/, '').split(/\r\n?|\n/)
  const open = lines.findIndex((line) => line.trim() !== '')
  const close = lines.findIndex((line, index) => index > open && isFence(line))
  if (!isFence(lines[open] ?? '') || close < 0) return { line: Math.max(open, 0) + 1, text: m.noFrontMatter }

  const lineCounter = new LineCounter()
  // Text that was copied from a web page or typed with an input method has spaces that YAML does not count as such.
  const yaml = lines
    .slice(open + 1, close)
    .join('\n')
    .replace(/[\u00A0\u3000]/g, ' ')
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false })
  const lineAt = (offset: number): number => open + 1 + lineCounter.linePos(offset).line
  const [error] = document.errors
  if (error) return { line: lineAt(error.pos[0]), text: fill(m.badYaml, { cause: error.message }) }

  function lineOf(path: FieldPath): number {
    let node: unknown = document.contents
    let line = open + 1
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined
      node = isSeq(node) ? node.items[Number(key)] : pair?.value
      const written = pair ? pair.key : node
      if (!isNode(written) || !written.range) break
      line = lineAt(written.range[0])
    }
    return line
  }

  try {
    // A field left empty means the same as one left out.
    const data: unknown = document.toJS({ reviver: (_, value) => value ?? undefined })
    return {
      data: data ?? {},
      body: lines
        .slice(close + 1)
        .join('\n')
        .trim(),
      lineOf,
    }
  } catch (cause) {
    // An alias that is undefined, circular or used to blow the document up.
    return { line: open + 2, text: fill(m.badYaml, { cause: (cause as Error).message }) }
  }
}
