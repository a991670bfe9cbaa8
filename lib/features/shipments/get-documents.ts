import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import type { Context } from '@/lib/gate/context'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { documentText as m } from '@/lib/shared/messages/shipments'
import { described } from '@/lib/shared/schema'
import type { Fetched } from './copy-document'
import { LINK_SECRETS } from './document-links'
import { admitLookup, findOrders } from './find-orders'
import { type Candidate, isSameType, listDocuments } from './list-documents'
import { provenance, provenanceFields } from './provenance'
import { orderParameters, orderTool } from './query-order'
import { documentTypesOf } from './settings'

const MAX_FILES = 5
const DEADLINE_MS = 50_000

/** The list's own spelling of a type. */
export async function readDocumentType(ctx: Context, asked: string): Promise<string> {
  const types = await documentTypesOf(ctx)
  if (types.length === 0) fail('not_configured', m.noTypes, { url: `${publicUrl()}/orders?tab=settings` })
  const list = types.join(ctx.locale === 'en' ? ', ' : '、')
  return types.find((type) => isSameType(type, asked)) ?? fail('invalid_input', m.unknownType, { types: list })
}

/** Five at a time. One that fails gives its place to the next, so five good files are returned if there are five. */
async function fetchFirstFew(candidates: Candidate[], signal: AbortSignal): Promise<(Fetched & { name: string })[]> {
  const results: (Fetched & { name: string })[] = []
  const queue = candidates.entries()
  const fillOnePlace = async (): Promise<void> => {
    for (const [at, { name, fetch }] of queue) {
      const result = { name, ...(await fetch()) }
      results[at] = result
      if (result.outcome === 'ready' || signal.aborted) return
    }
  }
  await Promise.all(Array.from({ length: MAX_FILES }, fillOnePlace))
  return results
}

/** Ends before the call's own limit, in the same proportion when that is shorter, so that a partial answer gets out. */
async function withDeadline<T>(ctx: Context, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const left = (ctx.options.deadline ?? Infinity) - Date.now()
  const deadline = new AbortController()
  const timer = setTimeout(() => deadline.abort(), Math.min(DEADLINE_MS, (left * 5) / 6))
  return work(deadline.signal).finally(() => clearTimeout(timer))
}

export const getDocuments = defineTool({
  ...orderTool,
  name: 'get_likeyun_documents',
  title: m.toolTitle,
  description: m.toolDescription,
  secrets: LINK_SECRETS,
  input: z.object({
    order_no: orderParameters.order_no,
    doc_type: described(z.string().trim().max(200), m.typeParameter),
    room_id: orderParameters.room_id,
  }),
  output: z.object({
    order_no: z.string(),
    doc_type: z.string(),
    files: z.array(z.object({ file_name: z.string(), url: z.string(), temporary: z.boolean() })),
    unavailable: z.number(),
    oversize: z.array(z.string()),
    truncated: z.number(),
    ...provenanceFields,
  }),
  run: (ctx, { order_no, doc_type, room_id }) =>
    withDeadline(ctx, async (signal) => {
      const { t } = ctx
      const question = await admitLookup(ctx, order_no, room_id)
      const type = await readDocumentType(ctx, doc_type)
      const { orders, truncated: moreOrders } = await findOrders(ctx, question, signal)
      const candidates = await listDocuments(ctx, orders, type, signal)
      const results = await fetchFirstFew(candidates, signal)

      const named = (outcome: Fetched['outcome']) => results.flatMap((one) => (one.outcome === outcome ? one.name : []))
      const files = results.flatMap((one) =>
        one.outcome === 'ready' ? { file_name: one.name, url: one.url, temporary: one.temporary } : [],
      )
      const [oversize, unavailable, late] = [named('oversize'), named('unavailable').length, named('late').length]
      if (late > 0 && files.length + oversize.length === 0) fail('tool_error', m.allLate)
      const truncated = candidates.length - results.length

      const notices = [
        candidates.length === 0 && t(m.notFound, { number: order_no, type: doc_type }),
        ...oversize.map((name) => t(m.oversize, { name })),
        unavailable > 0 && t(m.unavailable, { count: unavailable }),
        late > 0 && t(m.late, { count: late }),
        truncated > 0 && t(m.more, { count: truncated }),
        moreOrders > 0 && t(m.moreOrders, { count: moreOrders }),
        files.some(({ temporary }) => !temporary) && t(m.linksLast),
        ...provenance(ctx, candidates, question.sample),
      ].filter((notice) => notice !== false)
      const links = files.map(
        ({ file_name, url, temporary }) => `${temporary ? t(m.temporary, { file: file_name }) : file_name}: ${url}`,
      )
      return {
        text: [...links, ...notices].join('\n'),
        data: { order_no, doc_type, files, unavailable, oversize, truncated, sample: question.sample, notices },
      }
    }),
})
