import type { Command } from 'commander'
import type { Context } from '@/lib/gate/context'
import type { Capability, SwitchState } from '@/lib/shared/permissions'
import { type CompanyOptions, commaSeparated, companyContext, operate, print, wholeNumber, withCompany } from './run'

interface KeyOptions extends CompanyOptions {
  readonly name?: string
  readonly capabilities?: Capability[]
  readonly enable?: string[]
  readonly disable?: string[]
  readonly ask?: string[]
  readonly rate?: number
  readonly customer?: string
}

const withKeySettings = (command: Command): Command =>
  withCompany(command)
    .option('--name <name>', 'a name for the key')
    .option('--capabilities <a,b>', 'the capabilities; a new key has every one unless they are named', commaSeparated)
    .option('--enable <all|t1,t2>', 'tools to switch on', commaSeparated)
    .option('--ask <t1,t2>', "tools whose calls wait for a person's approval", commaSeparated)
    .option('--disable <all|t1,t2>', 'tools to switch off', commaSeparated)
    .option('--rate <n>', 'calls a minute', wholeNumber)
    .option('--customer <code>', "limit the key to one customer's rooms, orders and manifests")

async function settingsOf(ctx: Context, options: KeyOptions) {
  const { listed, byName } = await ctx.gate.catalogue(ctx)
  const chosen: [string[], SwitchState][] = [
    [options.enable ?? [], 'on'],
    [options.ask ?? [], 'ask'],
    [options.disable ?? [], 'off'],
  ]
  // A tool that is named wins over "all".
  const blanket = chosen.flatMap(([names, state]) =>
    names.includes('all') ? listed.map(({ name }) => [name, state]) : [],
  )
  const named = chosen.flatMap(([names, state]) =>
    names.filter((name) => name !== 'all').map((name) => [byName.get(name)?.name ?? name, state]),
  )
  const switches: Record<string, SwitchState> = Object.fromEntries([...blanket, ...named])
  const { name, capabilities, rate: ratePerMinute, customer: customerCode } = options
  return { name, capabilities, switches, ratePerMinute, customerCode }
}

export function addKeyCommands(program: Command): void {
  const key = program.command('key').description('make, change and revoke keys')

  withKeySettings(key.command('create').description('make a key, which is shown once')).action(
    async (options: KeyOptions) => {
      const ctx = await companyContext(options)
      const made = await operate(ctx, 'keys.create', {
        ...(await settingsOf(ctx, options)),
        name: options.name ?? 'CLI',
      })
      print(options, { key: made.key, key_id: made.id })
    },
  )

  withKeySettings(key.command('set <key_id>').description('change a key')).action(
    async (id: string, options: KeyOptions) => {
      const ctx = await companyContext(options)
      await operate(ctx, 'keys.update', { id, ...(await settingsOf(ctx, options)) })
      print(options, { key_id: id })
    },
  )

  withCompany(key.command('revoke <key_id>').description('revoke a key for good')).action(
    async (id: string, options: CompanyOptions) => {
      await operate(await companyContext(options), 'keys.revoke', { id })
      print(options, { key_id: id, revoked: true })
    },
  )

  withCompany(key.command('list').description("list a company's keys")).action(async (options: CompanyOptions) => {
    const { items } = await operate(await companyContext(options), 'keys.list', {})
    const keys = items.map(({ id, name, hint, state }) => ({ key_id: id, name, hint, state }))
    print(options, keys, keys.map((one) => `${one.key_id}  sk-…${one.hint}  ${one.state}  ${one.name}`).join('\n'))
  })
}
