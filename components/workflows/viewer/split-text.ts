/** Parts are this small so that drawing any one of them takes a few frames at most. */
export const PART_CHARS = 6000

export interface Part {
  text: string
  firstLine: number
  lines: number
}

function cutAt(text: string, ends: Iterable<number>): Part[] {
  const parts: Part[] = []
  let [start, firstLine] = [0, 1]
  for (const end of ends) {
    const part = text.slice(start, end)
    const breaks = part.split('\n').length - 1
    parts.push({ text: part, firstLine, lines: breaks + Number(!part.endsWith('\n')) })
    ;[start, firstLine] = [end, firstLine + breaks]
  }
  return parts
}

function* lineEnds(text: string): Iterable<number> {
  for (let start = 0; start < text.length;) {
    const window = text.slice(start, start + PART_CHARS)
    const isLast = start + PART_CHARS >= text.length
    start += (!isLast && window.lastIndexOf('\n') + 1) || window.replace(/[\uD800-\uDBFF]$/, '').length || 1
    yield start
  }
}

/** Cuts after a line where it can. Joined again, the parts are the text. */
export const splitLines = (text: string): Part[] => cutAt(text, lineEnds(text))

function* blockEnds(text: string): Iterable<number> {
  let [start, fence] = [0, '']
  for (const { 0: found, 1: marks, index } of text.matchAll(/^ {0,3}(`{3,}|~{3,})|\n\r?\n(?=[^\s\d*+-])/gm)) {
    if (marks) fence = fence ? (marks.startsWith(fence) ? '' : fence) : marks
    else if (!fence && index - start >= PART_CHARS) {
      start = index + found.length
      yield start
    }
  }
  yield text.length
}

/** Cuts only between Markdown blocks, never in a fence or a list, so a part may be much longer than asked. */
export const splitBlocks = (text: string): Part[] => cutAt(text, blockEnds(text))
