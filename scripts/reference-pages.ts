// The reference pages of docs/, made from the code that they describe.
import type { Command } from 'commander'
import { z } from 'zod'
import { declaredSettings } from '@/lib/core/setting'
import type { Feature } from '@/lib/gate/feature'
import type { Tool } from '@/lib/gate/tool'
import { jsonSchemaOf, listingOf } from '@/lib/gate/tool-listing'
import { features } from '@/lib/registry'
import { program } from '@/lib/transports/cli/program'

interface Field {
  type?: string
  enum?: string[]
  anyOf?: Field[]
  items?: Field
  default?: unknown
  description?: string
  minimum?: number
  maximum?: number
  maxLength?: number
  maxItems?: number
}

const NOTICE = '<!-- Made by `npm run docs`. Change the code, not this file. -->'
const code = (text: unknown): string => `\`${text}\``
const row = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`
const table = (head: string[], rows: string[][]): string =>
  [row(head), `|${'---|'.repeat(head.length)}`, ...rows.map(row)].join('\n')
const page = (...parts: (string | false)[]): string => `${[NOTICE, ...parts].filter(Boolean).join('\n\n')}\n`

function typeOf(field: Field): string {
  if (field.enum) return field.enum.map(code).join(', ')
  if (field.anyOf) return field.anyOf.map(typeOf).join(' or ')
  const most = field.maximum ?? field.maxLength ?? field.maxItems
  const range =
    most === undefined ? '' : ` (${field.minimum === undefined ? 'up' : field.minimum} to ${most.toLocaleString('en')})`
  return field.items ? `list${range} of ${typeOf(field.items)}` : `${field.type ?? 'any'}${range}`
}

function describeTool(tool: Tool): string {
  const { properties, required = [] } = listingOf(tool, 'en').inputSchema as {
    properties?: Record<string, Field>
    required?: string[]
  }
  const parameters = Object.entries(properties ?? {}).map(([name, field]) => {
    const presence = required.includes(name)
      ? 'required'
      : field.default === undefined
        ? ''
        : code(JSON.stringify(field.default))
    return [code(name), typeOf(field), presence, field.description ?? '']
  })
  const returned = Object.keys(jsonSchemaOf(tool.output, 'output', 'en').properties ?? {})
  return [
    `## ${tool.name}`,
    tool.description.en,
    parameters.length > 0 && table(['Parameter', 'Takes', 'Default', 'Meaning'], parameters),
    returned.length > 0 && `Returns ${returned.map(code).join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

function toolsPage(): string {
  const tools = features.flatMap((feature: Feature) => feature.tools ?? []).filter((tool) => !tool.follows)
  const summary = tools.map((tool) => [
    `[${tool.name}](#${tool.name})`,
    code(tool.capability),
    tool.onByDefault ? 'on' : 'off',
    tool.effect,
    tool.permission?.map(code).join(' or ') ?? '',
    [tool.flagship && 'flagship plan', tool.skill?.points && `${tool.skill.points} pt`].filter(Boolean).join(', '),
  ])
  return page(
    '# Tools',
    table(['Tool', 'Capability', 'Default', 'Effect', 'A member needs', 'Plan and cost'], summary),
    ...tools.map(describeTool),
  )
}

function settingsPage(): string {
  const settings = declaredSettings.map(({ variable, schema, description }) => {
    const { default: fallback } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
    const value = fallback ?? schema.safeParse(undefined).data
    return [code(variable), String(value ?? '') && code(value), description]
  })
  const dataDir = [
    code('GATEHOUSE_DATA_DIR'),
    code('~/.gatehouse'),
    'Holds the SQLite database, the generated secret and transcripts',
  ]
  return page(
    '# Settings',
    "Settings are environment variables. They also come from `.env` in the package's root and in the data folder, never from the\n" +
      'working folder. Lists are separated by commas. A value that is not valid stops the start and is named.\n' +
      'Outbound requests honour `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`.',
    table(['Variable', 'Default', 'Meaning'], [dataDir, ...settings].sort()),
  )
}

function describeCommand(command: Command, parent = ''): string[] {
  const name = `${parent} ${command.name()}`.trim()
  if (command.commands.length > 0) return command.commands.flatMap((child) => describeCommand(child, name))
  const args = command.registeredArguments.map((one) =>
    one.required ? one.name().toUpperCase() : `[${one.name().toUpperCase()}]`,
  )
  const options = command.options
    .filter(({ long }) => long !== '--json')
    .map(({ flags, description, mandatory, defaultValue }) => {
      const note =
        mandatory && !defaultValue ? ' (required)' : String(defaultValue || '') && ` (default ${code(defaultValue)})`
      return `- ${code(flags)}: ${description}${note}`
    })
  const sentence = command.description().replace(/^./, (first) => first.toUpperCase())
  return [`## ${[name, ...args].join(' ')}`, sentence && `${sentence}.`, options.join('\n')]
}

const cliPage = (): string =>
  page(
    '# Command line',
    'The command is `gatehouse` where the package is installed, and `node bin/gatehouse.mjs` in a built checkout. Commands work\n' +
      'with or without a running server (`restore` needs it stopped), and all but `backup` migrate the database first. With `--json` the result\n' +
      'is one JSON value on stdout. A failure exits non-zero with its cause on stderr.',
    ...program.commands.flatMap((command) => describeCommand(command)),
  )

export const referencePages = (): Record<string, string> => ({
  'docs/tools.md': toolsPage(),
  'docs/settings.md': settingsPage(),
  'docs/cli.md': cliPage(),
})
