import { type Command, InvalidArgumentError } from 'commander'
import { companyIdByCode } from '@/lib/features/companies'
import type { Context } from '@/lib/gate/context'
import type { OperationInput, OperationName, OperationResult } from '@/lib/registry'
import { openGate } from '@/lib/transports/open-gate'

export interface CompanyOptions {
  readonly company: string
  readonly json?: boolean
}

export const withJson = (command: Command): Command => command.option('--json', 'print the result as one JSON value')

export const withCompany = (command: Command): Command =>
  withJson(command.requiredOption('--company <code>', 'the company'))

/** The machine's owner, acting in one company. */
export async function companyContext({ company }: CompanyOptions): Promise<Context> {
  const gate = await openGate()
  return gate.contextFor(await companyIdByCode(company), { locale: 'en' })
}

/** Runs the same operation that the console would. */
export function operate<Name extends OperationName>(
  ctx: Context,
  name: Name,
  input: OperationInput<Name>,
  upload?: AsyncIterable<Uint8Array>,
): Promise<OperationResult<Name>> {
  return ctx.gate.runOperation(ctx.caller, name, input, { ...ctx.options, upload }) as Promise<OperationResult<Name>>
}

/** One JSON value with `--json`; otherwise `text`, or a line for each field. */
export function print({ json }: { json?: boolean }, result: object, text?: string): void {
  const lines = (): string =>
    Object.entries(result)
      .map(([name, value]) => `${name}: ${value}`)
      .join('\n')
  process.stdout.write(`${json ? JSON.stringify(result) : (text ?? lines())}\n`)
}

export const commaSeparated = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(',').flatMap((item) => item.trim() || []),
]

type Pairs = Record<string, string>

/** Collects a repeated `name=value` option. Split at the last separator where it is the name that may hold one. */
export const pairsSplitAt =
  (separator: string, which: 'indexOf' | 'lastIndexOf' = 'indexOf') =>
  (text: string, earlier: Pairs = {}): Pairs => {
    const at = text[which](separator)
    if (at < 1) throw new InvalidArgumentError(`Give a name and a value with "${separator}" between them.`)
    return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) }
  }

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.')
  return Number(text)
}

export async function askPassword(): Promise<string> {
  if (process.env.GATEHOUSE_PASSWORD) return process.env.GATEHOUSE_PASSWORD
  if (!process.stdin.isTTY) throw new Error('Set GATEHOUSE_PASSWORD, or run this in a terminal to be asked for it.')
  const { default: password } = await import('@inquirer/password')
  const ask = (message: string): Promise<string> => password({ message, mask: true }, { output: process.stderr })
  const chosen = await ask('Password')
  if (chosen !== (await ask('Password again'))) throw new Error('The passwords differ.')
  return chosen
}
