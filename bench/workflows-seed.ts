// Fills a database with copies of runs that were made through the real tools, each copy with texts of its own.
import fs from 'node:fs'
import { type BulkInsert, type SqlValue, sql } from '@/lib/core/db'
import { searchDocument } from '@/lib/core/full-text'
import { newId } from '@/lib/shared/ids'

type Row = Record<string, SqlValue>

const OWNERS = 50
const BATCH = 250
const SPAN_MS = 28 * 86_400_000

// The built-in agents and the Chinese messages give both languages their natural spread of words.
const english = fs
  .readdirSync('content/agents')
  .flatMap((name) => fs.readFileSync(`content/agents/${name}`, 'utf8').split(/\s+/))
const chinese = fs.readFileSync('lib/shared/messages/workflows.ts', 'utf8').match(/\p{Script=Han}+/gu) ?? []

export function prose(seed: number, words: number): string {
  const from = (list: string[], count: number): string[] =>
    Array.from({ length: count }, (_, at) => list[(seed * 7919 + at) % list.length] ?? '')
  return `${from(english, words).join(' ')} ${from(chinese, Math.ceil(words / 15)).join('，')} ticket${seed}x`
}

/** One copy in fifty belongs to `memberId`. */
export async function seedExecutions(companyId: string, count: number, memberId: string): Promise<void> {
  const read = (table: string): Promise<Row[]> => sql.all<Row>(`SELECT * FROM "${table}" ORDER BY "id"`)
  const [executions, attempts, artifacts, events] = await Promise.all([
    read('WorkflowExecution'),
    read('WorkflowAttempt'),
    read('WorkflowArtifact'),
    read('WorkflowEvent'),
  ])
  const began = Date.now() - SPAN_MS

  for (let first = 0; first < count; first += BATCH) {
    const rows = {
      WorkflowExecution: [] as Row[],
      WorkflowAttempt: [] as Row[],
      WorkflowArtifact: [] as Row[],
      WorkflowEvent: [] as Row[],
      SearchDocument: [] as Row[],
    }
    for (let index = first; index < Math.min(count, first + BATCH); index++) {
      const original = executions[index % executions.length] as Row
      const partsOf = (all: Row[]): Row[] => all.filter((row) => row.executionId === original.id)
      const createdAt = Math.round(began + (SPAN_MS * index) / count)
      const executionId = newId('exe', createdAt)
      const scope = index % OWNERS === 0 ? memberId : `owner${index % OWNERS}`
      const indexed = (ref: string, words: number): string => {
        const text = prose(index * 20 + (rows.SearchDocument.length % 20), words)
        rows.SearchDocument.push(searchDocument({ companyId, scope }, ref, text))
        return text
      }

      const task = indexed(executionId, 15)
      rows.WorkflowExecution.push({
        ...original,
        id: executionId,
        handle: executionId,
        ownerId: scope,
        createdAt,
        task,
        title: task,
      })
      for (const attempt of partsOf(attempts)) {
        const id = `${executionId}/${attempt.step}/${attempt.number}`
        const handoff = attempt.output ? indexed(id, 40) : null
        const output = handoff && JSON.stringify({ summary: handoff })
        rows.WorkflowAttempt.push({
          ...attempt,
          id,
          executionId,
          scope,
          tokenHash: id,
          startedAt: createdAt,
          handoff,
          output,
        })
      }
      for (const artifact of partsOf(artifacts)) {
        const id = newId('art', createdAt)
        rows.WorkflowArtifact.push({ ...artifact, id, executionId, createdAt, content: indexed(id, 200) })
      }
      for (const event of partsOf(events))
        rows.WorkflowEvent.push({ ...event, id: newId('evt', createdAt), executionId, scope, createdAt })
    }
    for (const [table, batch] of Object.entries(rows)) await sql.insert({ table, rows: batch } satisfies BulkInsert)
  }
}
