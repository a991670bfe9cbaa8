import type { Command } from 'commander'
import { publicUrl } from '@/lib/core/config'
import { setOperator, setPassword } from '@/lib/features/members'
import { askPassword, type CompanyOptions, companyContext, operate, print, withCompany } from './run'

interface UserOptions extends CompanyOptions {
  readonly user: string
}

const withUser = (command: Command): Command => withCompany(command).requiredOption('--user <name>', 'the user name')

export function addMemberCommands(program: Command): void {
  const oauth = program.command('oauth').description('let employees connect their AI clients by OAuth')

  withCompany(oauth.command('enable <key_id>'))
    .description("turn OAuth on; employees get this key's tools, as far as their roles allow")
    .action(async (keyId: string, options: CompanyOptions) => {
      await operate(await companyContext(options), 'oauth.configure', { enabled: true, keyId })
      print(options, { enabled: true, key_id: keyId, url: `${publicUrl()}/mcp` })
    })

  withCompany(oauth.command('disable'))
    .description('turn OAuth off, which pauses every grant')
    .action(async (options: CompanyOptions) => {
      await operate(await companyContext(options), 'oauth.configure', { enabled: false })
      print(options, { enabled: false })
    })

  const user = program.command('user').description("change a member's account")

  withUser(user.command('reset-password'))
    .description("set a password, from GATEHOUSE_PASSWORD or a prompt, and end the member's sign-ins and grants")
    .action(async (options: UserOptions) => {
      const { suspended } = await setPassword(await companyContext(options), options.user, askPassword)
      print(options, { user: options.user, reset: true, suspended })
    })

  withUser(user.command('operator'))
    .description('let a member manage every company, the plans and the skills')
    .option('--remove', 'take that away')
    .action(async (options: UserOptions & { remove?: boolean }) => {
      await setOperator(await companyContext(options), options.user, !options.remove)
      print(options, { user: options.user, operator: !options.remove })
    })
}
