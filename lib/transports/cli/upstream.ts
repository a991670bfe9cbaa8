import type { Command } from 'commander'
import { type CompanyOptions, companyContext, operate, pairsSplitAt, print, withCompany } from './run'

export function addUpstreamCommands(program: Command): void {
  withCompany(
    program.command('upstream').description('connect other MCP servers').command('add <name> <url> [args...]'),
  )
    .description('connect a Streamable HTTP server or a command; its tools start switched off')
    .option('--header <name:value>', 'a secret header to send; may be repeated', pairsSplitAt(':'))
    .option('--stdio', 'take <url> and [args...] as a command to run; put -- before them')
    .option('--env <name=value>', "a variable for the command's environment; may be repeated", pairsSplitAt('='))
    .action(
      async (
        name: string,
        url: string,
        args: string[],
        options: CompanyOptions & { header?: Record<string, string>; env?: Record<string, string>; stdio?: true },
      ) => {
        if (args.length > 0 && !options.stdio) throw new Error('Arguments after the address need --stdio.')
        const target = options.stdio
          ? { kind: 'stdio' as const, command: url, args, env: options.env }
          : { kind: 'mcp' as const, url, headers: options.header }
        const { id, tools } = await operate(await companyContext(options), 'upstreams.add', { name, target })
        print(options, { upstream_id: id, tools })
      },
    )
}
