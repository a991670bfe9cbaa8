import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { defineFileTool, plainText } from './define-file-tool'
import { ripgrep } from './ripgrep'

const LARGEST_FILE_BYTES = 20 * 1024 * 1024
const MOST_RESULTS = 500
const BEFORE_MATCH_BYTES = 120
const EXCERPT_BYTES = 360

/** Ripgrep gives `bytes`, in base64, for what is not UTF-8. */
interface Match {
  path: { text?: string }
  lines: { text?: string; bytes?: string }
  line_number: number
  submatches: { start: number }[]
}

/** A minified file is one long line, so show the part around the match. */
function excerpt({ lines, submatches }: Match): string {
  const line = lines.text === undefined ? Buffer.from(lines.bytes ?? '', 'base64') : Buffer.from(lines.text)
  if (line.length <= EXCERPT_BYTES) return line.toString().trimEnd()
  const start = Math.max(0, (submatches[0]?.start ?? 0) - BEFORE_MATCH_BYTES)
  return `${line.toString('utf8', start, start + EXCERPT_BYTES).trimEnd()} [line cut]`
}

export const grep = defineFileTool({
  name: 'grep',
  description: 'Search file contents with a regular expression (ripgrep syntax). Returns path:line:text.',
  input: z.object({
    pattern: plainText('The regular expression').min(1),
    path: plainText('A file or directory; "." is the root').default('.'),
    ignore_case: z.boolean().default(false),
    max_results: z.coerce.number().int().min(1).max(1_000_000).default(100).describe(`At most ${MOST_RESULTS}`),
  }),
  async run({ pattern, path, ignore_case, max_results }, files, signal) {
    const start = files.open(path)
    const isFolder = start.stats.isDirectory()
    const folder = isFolder ? start.path : dirname(start.path)
    const limit = Math.min(max_results, MOST_RESULTS)
    const options = ['--json', '--crlf', `--max-filesize=${LARGEST_FILE_BYTES}`, `--max-count=${limit + 1}`]
    options.push(ignore_case ? '--ignore-case' : '--case-sensitive', '--regexp', pattern)
    const target = isFolder ? '.' : `./${basename(start.path)}`

    const found: { file: string; text: string }[] = []
    const readable = new Map<string, boolean>()
    for await (const record of ripgrep({ folder, target, options, separator: '\n', signal })) {
      const { type, data } = JSON.parse(record) as { type: string; data: Match }
      if (type !== 'match' || data.path.text === undefined) continue
      const file = join(folder, data.path.text)
      if (!readable.getOrInsertComputed(file, () => files.find(file) !== undefined)) continue
      if (found.push({ file, text: `${files.show(file)}:${data.line_number}:${excerpt(data)}` }) > limit) break
    }
    const lines = found
      .slice(0, limit)
      .sort((a, b) => a.file.localeCompare(b.file))
      .map(({ text }) => text)
    if (found.length > limit) lines.push(`[Cut at ${limit} matches. Narrow the pattern or the path.]`)
    return lines.join('\n') || 'No matches.'
  },
})
