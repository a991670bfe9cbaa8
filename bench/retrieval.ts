// Accuracy through /mcp with default settings. Each folder below the given one holds entries.jsonl
// ({id, question, similar, answer}) and queries.jsonl ({q, gold}, where a gold of null is out of scope).
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { Gatehouse } from '@/e2e/support/gatehouse'

interface Query {
  q: string
  gold: string | null
}
type Item = { question: string; score: number }

const AT_ONCE = 32

const readLines = <Row>(file: string): Row[] =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** The chance that an answerable query outscores an unanswerable one. */
function auroc(answerable: number[], unanswerable: number[]): number {
  let wins = 0
  for (const a of answerable) for (const b of unanswerable) wins += (Math.sign(a - b) + 1) / 2
  return wins / (answerable.length * unanswerable.length)
}

async function measureSet(app: Gatehouse, folder: string): Promise<object> {
  const company = await app.addCompany(path.basename(folder), ['--plan', 'unlimited'])
  const entries = path.join(folder, 'entries.jsonl')
  await app.installation.cli('import', 'knowledge', entries, '--company', company.code)
  const questionOf = new Map(
    readLines<{ id: string; question: string }>(entries).map(({ id, question }) => [id, question.trim()]),
  )
  const queries = readLines<Query>(path.join(folder, 'queries.jsonl'))

  const results: { gold: string | null; place: number; top: number }[] = []
  for (let start = 0; start < queries.length; start += AT_ONCE) {
    const ask = async ({ q, gold }: Query): Promise<void> => {
      const items: Item[] = (await company.call('search_knowledge', { query: q })).data.items
      const place = items.findIndex(({ question }) => question === questionOf.get(gold ?? ''))
      results.push({ gold, place, top: items[0]?.score ?? 0 })
    }
    await Promise.all(queries.slice(start, start + AT_ONCE).map(ask))
  }
  const answerable = results.filter(({ gold }) => gold !== null)
  const outOfScope = results.filter(({ gold }) => gold === null).map(({ top }) => top)
  const percent = (count: number): number => Number(((100 * count) / answerable.length).toFixed(1))
  return {
    entries: questionOf.size,
    queries: queries.length,
    'top-1 %': percent(answerable.filter(({ place }) => place === 0).length),
    'recall@5 %': percent(answerable.filter(({ place }) => place >= 0).length),
    ...(outOfScope.length > 0 && {
      AUROC: Number(
        auroc(
          answerable.map(({ top }) => top),
          outOfScope,
        ).toFixed(3),
      ),
    }),
  }
}

export default async function ([folder]: string[]): Promise<void> {
  if (!folder) throw new Error('Usage: npm run bench -- retrieval FOLDER')
  const app = await Gatehouse.start()
  try {
    const sets = readdirSync(folder).filter((name) => existsSync(path.join(folder, name, 'queries.jsonl')))
    const table: Record<string, object> = {}
    for (const name of sets) table[name] = await measureSet(app, path.resolve(folder, name))
    console.table(table)
  } finally {
    await app.stop()
  }
}
