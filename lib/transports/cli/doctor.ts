import type { Command } from 'commander'
import { examine } from '@/lib/features/health'
import { print, withJson } from './run'

export function addDoctorCommand(program: Command): void {
  withJson(program.command('doctor'))
    .description('check the installation, and say how to fix what is wrong')
    .action(async (options: { json?: boolean }) => {
      const checks = await examine()
      print(
        options,
        { checks },
        checks.map(({ state, name, detail }) => `${state.padEnd(8)}${name.padEnd(16)}${detail}`).join('\n'),
      )
      const failed = checks.filter(({ state }) => state === 'failed').map(({ name }) => name)
      if (failed.length > 0) throw new Error(`These checks failed: ${failed.join(', ')}`)
    })
}
