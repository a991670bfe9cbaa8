import { join } from 'node:path'
import { z } from 'zod'
import { defineFileTool, plainText } from './define-file-tool'
import { ripgrep } from './ripgrep'

const MOST_FILES = 500

export const glob = defineFileTool({
  name: 'glob',
  description: 'Find files by a glob pattern such as "src/**/*.ts". A pattern without a slash matches at any depth.',
  input: z.object({
    pattern: plainText('The glob pattern, relative to path').min(1),
    path: plainText('The directory to search; "." is the root').default('.'),
  }),
  async run({ pattern, path }, files, signal) {
    const folder = files.openFolder(path).path
    const options = ['--files', '--null', `--glob=${pattern.replace(/^\.\//, '/')}`]
    const found: string[] = []
    for await (const name of ripgrep({ folder, options, separator: '\0', signal })) {
      const file = join(folder, name)
      // The check by name is cheap, and a pattern such as * makes ripgrep list ignored folders too.
      if (files.allowsName(file, false) && files.find(file) && found.push(files.show(file)) > MOST_FILES) break
    }
    const lines = found.slice(0, MOST_FILES).sort()
    if (found.length > MOST_FILES) lines.push(`[Cut at ${MOST_FILES} files. Narrow the pattern or the path.]`)
    return lines.join('\n') || 'No files match.'
  },
})
