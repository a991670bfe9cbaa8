import type { Command } from 'commander'
import { initializeCompany } from '@/lib/features/companies'
import { newCompanySchema } from '@/lib/features/companies/schema'
import { parseInput } from '@/lib/gate/input'
import { openGate } from '@/lib/transports/open-gate'
import { askPassword, type CompanyOptions, print, withCompany } from './run'

export function addInitCommands(program: Command): void {
  withCompany(program.command('init'))
    .description('make a company, its admin and a key with every capability')
    .requiredOption('--user <name>', "the admin's user name; the password comes from GATEHOUSE_PASSWORD or a prompt")
    .option('--name <name>', "the company's name (default: its code)")
    .option('--plan <plan>', 'default: unlimited for the first company, flagship for others')
    .option('--locale <locale>', 'zh-CN or en: the language of messages to callers', 'zh-CN')
    .option('--time-zone <zone>', "default: Asia/Shanghai for zh-CN, otherwise this machine's")
    .option('--sample', 'add sample data')
    .action(async (options: CompanyOptions & { user: string }) => {
      const given = { ...options, code: options.company, username: options.user, password: await askPassword() }
      const { company, key, keyId } = await initializeCompany(
        await openGate(),
        parseInput(newCompanySchema, given, 'en'),
      )
      print(options, { company, key, key_id: keyId })
    })

  program
    .command('migrate')
    .description('bring the database up to date, which starting Gatehouse also does')
    .action(async () => void (await openGate()))
}
