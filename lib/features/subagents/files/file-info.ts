import { z } from 'zod'
import { defineFileTool, plainText } from './define-file-tool'

export const fileInfo = defineFileTool({
  name: 'file_info',
  description: 'Get the type, size, times and permissions of a file or directory.',
  input: z.object({ file_path: plainText('The file or directory') }),
  async run({ file_path }, files) {
    const { path, stats } = files.open(file_path)
    return [
      `Path: ${files.show(path)}`,
      `Type: ${stats.isDirectory() ? 'directory' : 'file'}`,
      `Size: ${stats.size} bytes`,
      `Created: ${stats.birthtime.toISOString()}`,
      `Modified: ${stats.mtime.toISOString()}`,
      `Permissions: ${(stats.mode & 0o777).toString(8)}`,
    ].join('\n')
  },
})
