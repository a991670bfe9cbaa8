import fs from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { type Command, Option } from 'commander'
import { saveFile } from '@/lib/core/save-file'
import { importBytes, previewBytes, refusalLine } from '@/lib/features/imports'
import type { ImportChoices } from '@/lib/features/imports/schema'
import { fail } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/tables'
import { dateOrders, decimalMarks, type ExportFormat, exportFormats, MEGABYTE, tableLimits } from '@/lib/shared/tables'
import { type CompanyOptions, companyContext, operate, pairsSplitAt, print, wholeNumber, withCompany } from './run'

interface ImportOptions extends CompanyOptions, ImportChoices {
  readonly set?: Record<string, string>
  readonly map?: Record<string, string>
  readonly skipRefused?: boolean
  readonly dryRun?: boolean
}

interface ExportOptions extends CompanyOptions {
  readonly format?: ExportFormat
  readonly out?: string
}

/** Reads one byte past the limit at most, so that a huge file or an endless pipe is refused at once. */
async function readInput(file: string): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of file === '-' ? process.stdin : fs.createReadStream(file)) {
    size += chunk.length
    if (size > tableLimits.bytes)
      fail('payload_too_large', fileMessages.tooLarge, { megabytes: tableLimits.bytes / MEGABYTE })
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

async function importFile(kind: string, file: string, options: ImportOptions): Promise<void> {
  const { encoding, headerRow, dateOrder, decimalMark, skipRefused } = options
  const choices = { encoding, headerRow, dateOrder, decimalMark, mapping: options.map, options: options.set }
  const ctx = await companyContext(options)
  const bytes = await readInput(file)
  if (options.dryRun || skipRefused) {
    const { problem, refusals, ...preview } = await previewBytes(ctx, kind, bytes, choices)
    if (problem) throw new Error(problem)
    for (const refusal of refusals) console.error(refusalLine(ctx, refusal))
    const { created, updated, unchanged, refused } = preview
    if (refused > refusals.length) console.error(`… and ${refused - refusals.length} more.`)
    if (options.dryRun) return print(options, { created, updated, unchanged, refused })
  }
  print(options, await importBytes(ctx, kind, bytes, { ...choices, skipRefused, fileName: path.basename(file) }))
}

async function exportFile(kind: string, options: ExportOptions): Promise<void> {
  const { out } = options
  const format = options.format ?? exportFormats.find((one) => out?.toLowerCase().endsWith(`.${one}`)) ?? 'csv'
  if (format === 'xlsx' && !out && process.stdout.isTTY) throw new Error('Name a file for the workbook with --out.')
  const ctx = await companyContext(options)
  const file = await (kind === 'calls'
    ? operate(ctx, 'calls.export', { format })
    : operate(ctx, 'imports.export', { kind, format }))
  if (!out) return pipeline(file.body, process.stdout, { end: false })
  await saveFile(out, file.body)
  print(options, { file: path.resolve(out) })
}

export function addImportCommands(program: Command): void {
  withCompany(program.command('import <kind> <file>'))
    .description('import knowledge, tariff, rates, manifests, orders or members from CSV, TSV, XLSX or JSON Lines')
    .option('--dry-run', 'count what would change, and change nothing')
    .option('--skip-refused', 'import the other rows when some are refused')
    .option('--set <field=value>', "a value for rows that have none, such as a tariff's edition", pairsSplitAt('='))
    .option(
      '--map <header=field>',
      'read a column as a field; with no field, leave it out',
      pairsSplitAt('=', 'lastIndexOf'),
    )
    .option('--encoding <name>', 'such as gb18030 or big5, where it is not recognised')
    .option('--header-row <n>', 'the row that holds the headers; 0 for none', wholeNumber)
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2026').choices(dateOrders))
    .addOption(new Option('--decimal-mark <mark>', 'how to read 1,234').choices(decimalMarks))
    .action(importFile)

  withCompany(program.command('export <kind>'))
    .description('export a kind of data, or calls, to stdout or a file')
    .addOption(new Option('--format <format>', "by default the file's extension, or csv").choices(exportFormats))
    .option('--out <file>', 'write to this file')
    .action(exportFile)
}
