import { type Command, InvalidArgumentError } from 'commander'
import { type CompanyOptions, companyContext, operate, print, withCompany } from './run'

type Pairs = Record<string, string>

const pairsSplitAt =
  (separator: string) =>
  (text: string, earlier: Pairs = {}): Pairs => {
    const at = text.indexOf(separator)
    if (at < 1) throw new InvalidArgumentError(`Give a name and a value with "${separator}" between them.`)
    return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) }
  }

export function addUpstreamCommands(program: Command): void {
  withCompany(
    program.command('upstream').description('connect other MCP servers').command('add <name> <url> [args...]'),
  )
    .description('connect a Streamable HTTP server; its tools start switched off')
    .option('--header <name:value>', 'a secret header to send; may be repeated', pairsSplitAt(':'))
    .option('--stdio', 'take <url> and [args...] as a command to run; put -- before them')
    .option('--env <name=value>', "a variable for the command's environment; may be repeated", pairsSplitAt('='))
    .action(
      async (
        name: string,
        url: string,
        args: string[],
        options: CompanyOptions & { header?: Pairs; env?: Pairs; stdio?: true },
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
