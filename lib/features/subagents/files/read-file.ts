import { constants } from 'node:fs'
import { readFile as readBytes } from 'node:fs/promises'
import { z } from 'zod'
import { fail } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/subagents-files'
import { defineFileTool, plainText } from './define-file-tool'

// A file is decoded whole, on the thread that serves calls.
const LARGEST_FILE_BYTES = 5 * 1024 * 1024
const LINE_CHARACTERS = 2000
const RESULT_CHARACTERS = 50_000

export const readFile = defineFileTool({
  name: 'read_file',
  description: 'Read a text file, with line numbers.',
  input: z.object({
    file_path: plainText('The file, relative to the root or absolute'),
    max_lines: z.coerce.number().int().min(1).max(1_000_000).default(1000).describe('The most lines to return'),
    offset: z.coerce.number().int().min(0).max(100_000_000).default(0).describe('Lines to skip from the start'),
  }),
  async run({ file_path, max_lines, offset }, files, signal) {
    const { path, stats } = files.open(file_path)
    if (stats.isDirectory()) fail('invalid_input', fileMessages.notFile, { path: file_path })
    if (stats.size > LARGEST_FILE_BYTES) fail('payload_too_large', fileMessages.tooLarge, { path: file_path })
    const bytes = await readBytes(path, { flag: constants.O_RDONLY | constants.O_NOFOLLOW, signal })
    const { decodeText } = await import('@/lib/core/tables/decode-text')
    const { text } = decodeText(bytes)
    if (text.includes('\0')) fail('invalid_input', fileMessages.binary, { path: file_path })

    const lines = text.split(/\r?\n/)
    if (lines.at(-1) === '') lines.pop()
    if (offset >= lines.length) return `[The file has ${lines.length} lines.]`
    let result = ''
    let shown = offset
    while (shown < Math.min(lines.length, offset + max_lines) && result.length < RESULT_CHARACTERS) {
      const line = lines[shown++] as string
      const visible =
        line.length > LINE_CHARACTERS ? `${line.slice(0, LINE_CHARACTERS).toWellFormed()} [line cut]` : line
      result += `${shown}\t${visible}\n`
    }
    if (shown === lines.length) return result
    return `${result}[Cut after line ${shown} of ${lines.length}. Continue with offset ${shown}.]`
  },
})
