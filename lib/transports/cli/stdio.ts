import { existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import type { Command } from 'commander'
import { log } from '@/lib/core/log'
import { localCompanyId } from '@/lib/features/companies'
import { operatorModels } from '@/lib/features/models'
import { runStdioSteps } from '@/lib/features/runner'
import { isWithin } from '@/lib/features/subagents'
import type { Gate } from '@/lib/gate/gate'
import { fail } from '@/lib/shared/errors'
import { gateMessages } from '@/lib/shared/messages/gate'
import { openGate } from '@/lib/transports/open-gate'
import { commaSeparated } from './run'

interface StdioOptions {
  readonly root?: string
  readonly company?: string
  readonly enable?: string[]
  readonly dottedNames: boolean
}

/** Desktop clients start their servers in / or the home folder, which nobody means to hand to a model. */
function chooseRoot(given: string | undefined): string | undefined {
  if (given === undefined) {
    const here = realpathSync.native(process.cwd())
    const home = existsSync(homedir()) ? realpathSync.native(homedir()) : homedir()
    if (!isWithin(here, home)) return here
    log.warn(`Sub-agents get no file tools in ${here}. Name a folder with --root.`)
    return undefined
  }
  // A client's settings file has no shell to expand the tilde.
  const folder = given.replace(/^~(?=$|[/\\])/, homedir())
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`--root ${given} is not a folder.`)
  return realpathSync.native(folder)
}

async function chooseTools(gate: Gate, companyId: string, enable: string[]): Promise<string[]> {
  const usual = gate.builtInTools.filter(({ capability }) => capability === 'subagents' || capability === 'workflows')
  const { listed, byName } = await gate.catalogue(await gate.contextFor(companyId))
  const named = enable.flatMap((name) =>
    name === 'all' ? listed : (byName.get(name) ?? fail('not_found', gateMessages.unknownTool, { name })),
  )
  return [...usual, ...named].map(({ name }) => name)
}

export function addStdioCommand(program: Command): void {
  program
    .command('stdio')
    .description('serve the sub-agent and workflow tools to one local MCP client')
    .option('--root <dir>', 'the folder that sub-agents may read (default: the working folder)')
    .option('--company <code>', 'the company, where there are several')
    .option('--enable <all|t1,t2>', 'more tools to switch on', commaSeparated)
    .option('--dotted-names', 'list workflow.start and workflow.next_step with dots', false)
    .action(async ({ company, enable = [], dottedNames, ...options }: StdioOptions) => {
      process.on('unhandledRejection', (err) => log.error({ err }, 'Background work failed'))
      const root = chooseRoot(options.root)
      try {
        operatorModels()
      } catch (error) {
        // Exiting would hide the cause in most clients. Calls that need a model repeat it.
        log.warn((error as Error).message)
      }
      const [{ serveOnStdio }, gate] = await Promise.all([import('@/lib/transports/mcp/stdio'), openGate()])
      const companyId = await localCompanyId(gate, company)
      const stdio = { root, dottedNames, tools: await chooseTools(gate, companyId, enable) }
      runStdioSteps(companyId, root)
      await serveOnStdio(gate, await gate.identify({ companyId, source: 'stdio', stdio }))
    })
}
