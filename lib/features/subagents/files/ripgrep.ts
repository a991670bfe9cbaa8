import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fail } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/subagents-files'
import { repositoryOf } from './git-ignore'

const DEADLINE_SECONDS = 20

interface Search {
  folder: string
  /** A file in the folder, or all of it. */
  target?: string
  options: string[]
  separator: string
  signal?: AbortSignal
}

/**
 * Ripgrep's output, record by record; leaving the loop ends the process. It follows no links and skips what git
 * ignores, but only to save time: callers put every result to the Confinement.
 */
export async function* ripgrep({ folder, target = '.', options, separator, signal }: Search): AsyncGenerator<string> {
  const { rgPath } = await import('@vscode/ripgrep')
  const ignoring = repositoryOf(folder) ? [] : ['--no-require-git', '--no-ignore-parent']
  const common = ['--no-config', '--no-messages', '--no-ignore-messages', '--hidden', '--no-ignore-dot', '--glob=!.git']
  const child = spawn(rgPath, [...options, ...common, ...ignoring, '--', target], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: DEADLINE_SECONDS * 1000,
    signal,
  })
  const closed = once(child, 'close')
  closed.catch(() => {})
  let complaint = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    complaint = (complaint + text).slice(0, 500)
  })
  try {
    let unfinished = ''
    for await (const text of child.stdout.setEncoding('utf8')) {
      const records = (text as string).split(separator)
      records[0] = unfinished + records[0]
      unfinished = records.pop() ?? ''
      yield* records
    }
    const [, killedBy] = await closed
    if (killedBy) fail('timeout', fileMessages.searchTooSlow, { seconds: DEADLINE_SECONDS })
    if (complaint && !complaint.includes('No files were searched')) {
      fail('invalid_input', fileMessages.badPattern, { reason: complaint.trim() })
    }
  } finally {
    child.kill()
  }
}
