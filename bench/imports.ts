// A large import through the console's API, while another company keeps calling.
import { buffer } from 'node:stream/consumers'
import { z } from 'zod'
import { type Company, Gatehouse } from '@/e2e/support/gatehouse'
import { type TableRow, writeTable } from '@/lib/core/tables'
import { type ExportFormat, exportFormats } from '@/lib/shared/tables'
import { latencyOf, residentMegabytes } from './load'
import { searchWorkload } from './search-workload'

const CALLERS = 4
const PAGE_ROWS = 1000
const columns = ['question', 'answer', 'category', 'similar'].map((key) => ({ key, header: key }))

/** Seeded text in both languages, about 400 bytes a row. */
function* pages(count: number, edition = ''): Generator<TableRow[]> {
  let seed = 1
  const random = (below: number): number => {
    seed = (seed * 48_271) % 2_147_483_647
    return Math.floor((seed / 2_147_483_647) ** 2 * below)
  }
  const text = (words: number, chinese: boolean): string =>
    Array.from({ length: words }, () =>
      chinese
        ? String.fromCharCode(0x4e00 + random(3000), 0x4e00 + random(3000))
        : (50_000 + random(20_000) * 97).toString(36),
    ).join(chinese ? '' : ' ')
  for (let start = 0; start < count; start += PAGE_ROWS) {
    yield Array.from({ length: Math.min(PAGE_ROWS, count - start) }, (_, index) => {
      const chinese = index % 2 === 0
      return {
        question: `${text(7, chinese)} ${start + index}?`,
        answer: `${text(25, chinese)},\n${text(20, chinese)}${edition}`,
        category: `Category ${random(40)}`,
        similar: [text(6, chinese), text(6, chinese)],
      }
    })
  }
}

const secondsSince = (start: number): number => Number(((performance.now() - start) / 1000).toFixed(1))

async function importFile({ admin }: Company, file: Buffer): Promise<string> {
  const { id } = await admin.do('imports.upload', { kind: 'knowledge', name: 'bench' }, new Uint8Array(file))
  return Object.values(await admin.do('imports.apply', { id })).join('/')
}

async function exportFile({ admin }: Company, format: ExportFormat): Promise<string> {
  // Counted, not gathered: copying it whole would stall the other callers, which share this process.
  let bytes = 0
  for await (const chunk of (await admin.request('imports.export', { kind: 'knowledge', format })).body ?? [])
    bytes += chunk.length
  return `${Math.round(bytes / 2 ** 20)} MB`
}

async function timeWriter(count: number): Promise<void> {
  const rows = []
  for (const format of exportFormats) {
    const start = performance.now()
    let bytes = 0
    const [page = []] = pages(PAGE_ROWS)
    for await (const chunk of writeTable(format, columns, Array(count / PAGE_ROWS).fill(page))) bytes += chunk.length
    const peakMB = residentMegabytes(process.pid, 'VmHWM')
    rows.push({ format, rows: count, seconds: secondsSince(start), fileMB: Math.round(bytes / 2 ** 20), peakMB })
  }
  console.table(rows)
}

/** Takes a format and a number of rows, or `writer` to write a million rows without a server. */
export default async function imports([name = 'csv', size = '100000']: string[]): Promise<void> {
  if (name === 'writer') return timeWriter(1_000_000)
  const format = z.enum(exportFormats).parse(name)
  const file = (edition?: string): Promise<Buffer> => buffer(writeTable(format, columns, pages(Number(size), edition)))
  const [original, changed] = [await file(), await file('.')]
  const app = await Gatehouse.start()
  try {
    const { key, queries } = await searchWorkload(app.acme)
    const company = await app.addCompany('importer')

    async function beside(step: string, work: () => Promise<string>): Promise<void> {
      const samples: number[] = []
      const start = performance.now()
      let isOver = false
      const callers = Array.from({ length: CALLERS }, async () => {
        while (!isOver) {
          const sentAt = performance.now()
          await key.call('search_knowledge', { query: queries[samples.length % queries.length] })
          samples.push(performance.now() - sentAt)
          await new Promise((resolve) => setTimeout(resolve, 10))
        }
      })
      const result = await work().finally(() => {
        isOver = true
      })
      const seconds = secondsSince(start)
      await Promise.all(callers)
      const { p50, p99 } = latencyOf(samples)
      const peakMB = residentMegabytes(app.server.process.pid, 'VmHWM')
      const others = `${samples.length} other calls, p50 ${p50} ms, p99 ${p99} ms`
      console.log(`${step}: ${result} in ${seconds} s; server peak ${peakMB} MB; ${others}`)
    }

    console.log('Goals for 100,000 rows: under 30 s and 1,024 MB, with other calls’ p99 under 100 ms.')
    console.log('Results are created/updated/unchanged.\n')
    await beside('idle', () => new Promise((resolve) => setTimeout(resolve, 2000, 'nothing')))
    await beside(`new rows, ${Math.round(original.length / 2 ** 20)} MB`, () => importFile(company, original))
    await beside('the same again', () => importFile(company, original))
    await beside('every row changed', () => importFile(company, changed))
    await beside('export', () => exportFile(company, format))
  } finally {
    await app.stop()
  }
}
