import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { z } from 'zod'
import { defineFileTool, plainText } from './define-file-tool'

const MOST_ENTRIES = 500

export const listDirectory = defineFileTool({
  name: 'list_directory',
  description: 'List a directory, with the size and modification time of each entry.',
  input: z.object({
    directory_path: plainText('The directory; "." is the root').default('.'),
    show_hidden: z.boolean().default(false).describe('Include names that start with a dot'),
  }),
  async run({ directory_path, show_hidden }, files) {
    const folder = files.openFolder(directory_path)
    const lines: string[] = []
    for (const [index, name] of (await readdir(folder.path).catch(() => [])).sort().entries()) {
      // A folder of ignored files never reaches the cap, and must not hold up other calls.
      if (index % MOST_ENTRIES === 0) await yieldToOthers()
      const stats = show_hidden || !name.startsWith('.') ? files.find(join(folder.path, name))?.stats : undefined
      if (!stats) continue
      if (lines.length === MOST_ENTRIES) return `${lines.join('\n')}\n[Cut at ${MOST_ENTRIES} entries. Use glob.]`
      lines.push(`${stats.isDirectory() ? `${name}/` : `${name}\t${stats.size} bytes`}\t${stats.mtime.toISOString()}`)
    }
    return lines.join('\n') || 'The directory has no readable entries.'
  },
})
