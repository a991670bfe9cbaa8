import { queryTerms, searchDocuments, snippet } from '@/lib/core/full-text'
import { libraryOf } from '@/lib/features/workflows/library/load-library'
import { searchLibrary } from '@/lib/features/workflows/library/search-library'
import { storedProse } from '@/lib/features/workflows/steps/handoff'
import type { Context } from '@/lib/gate/context'
import { withoutMarks } from './without-marks'

const PAGE = 20

interface Text {
  id: string
  kind: 'task' | 'output' | 'artifact'
  executionId: string
  step?: string
  attempt?: number
  name?: string
  text: string
}

async function textsOf({ db }: Context, refs: string[]): Promise<Text[]> {
  const where = { id: { in: refs } }
  const place = { id: true, executionId: true, step: true }
  const [tasks, outputs, artifacts] = await Promise.all([
    db.workflowExecution.findMany({ where, select: { id: true, task: true } }),
    db.workflowAttempt.findMany({ where, select: { ...place, number: true, output: true } }),
    db.workflowArtifact.findMany({
      where,
      select: { ...place, attempt: true, name: true, contentType: true, content: true },
    }),
  ])
  return [
    ...tasks.map(({ id, task }): Text => ({ id, kind: 'task', executionId: id, text: task })),
    ...outputs.map(
      ({ number, output, ...at }): Text => ({
        ...at,
        kind: 'output',
        attempt: number,
        text: withoutMarks(storedProse(output)),
      }),
    ),
    ...artifacts.map(({ content, contentType, ...at }): Text => {
      const markdown = contentType.includes('markdown') || /\.md$/i.test(at.name)
      return { ...at, kind: 'artifact', text: markdown ? withoutMarks(content) : content }
    }),
  ]
}

/** Definitions come with the first page; then tasks, outputs and artifacts, newest first. No scope means everyone's. */
export async function searchEverything(ctx: Context, scope: string | undefined, text: string, before?: number) {
  const query = queryTerms(text)
  const documents = await searchDocuments({ companyId: ctx.company.id, scope }, query, PAGE + 1, before)
  const refs = documents.slice(0, PAGE).map(({ ref }) => ref)
  const texts = await textsOf(ctx, refs)
  const executions = await ctx.db.workflowExecution.findMany({
    where: { id: { in: texts.map(({ executionId }) => executionId) } },
    select: { id: true, handle: true, workflow: true, createdAt: true },
  })
  const definitions = before ? [] : searchLibrary(await libraryOf(ctx), query)
  return {
    definitions: definitions.map(({ kind, name, definition, source }) => ({
      kind,
      name,
      title: definition?.title,
      snippet: snippet(withoutMarks(source), query),
    })),
    hits: texts
      .sort((a, b) => refs.indexOf(a.id) - refs.indexOf(b.id))
      .map(({ text: found, ...hit }) => {
        const { handle = '', workflow = '', createdAt } = executions.find(({ id }) => id === hit.executionId) ?? {}
        return { ...hit, handle, workflow, createdAt: Number(createdAt), snippet: snippet(found, query) }
      }),
    terms: query.map(({ term }) => term),
    next: documents.length > PAGE ? documents[PAGE - 1]?.id : undefined,
  }
}
