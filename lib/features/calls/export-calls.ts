import { z } from 'zod'
import { type TableRow, tableContentTypes, writeTable } from '@/lib/core/tables'
import type { Context } from '@/lib/gate/context'
import { defineOperation, download } from '@/lib/gate/operation'
import { exportFormats } from '@/lib/shared/tables'
import { findCalls } from './find-calls'
import { type CallFilter, callFilterSchema } from './schema'
import { describeCall, visibleTo } from './visibility'

const PAGE_SIZE = 1000

const headers = Object.entries({
  id: 'id',
  startedAt: 'time',
  source: 'source',
  keyId: 'key_id',
  keyName: 'key',
  caller: 'caller',
  client: 'client',
  address: 'address',
  tool: 'tool',
  status: 'status',
  durationMs: 'duration_ms',
  arguments: 'arguments',
  result: 'result',
  tokens: 'tokens',
  points: 'points',
  requestId: 'request_id',
  parentCallId: 'parent_call_id',
})

const columns = headers.map(([, header]) => ({ key: header, header }))

function toRow(call: ReturnType<typeof describeCall>): TableRow {
  const values: TableRow = { ...call, startedAt: call.startedAt.toISOString() }
  return Object.fromEntries(headers.map(([field, header]) => [header, values[field]]))
}

async function* pages(ctx: Context, filter: CallFilter): AsyncGenerator<TableRow[]> {
  for (let before: string | undefined; ;) {
    const calls = await findCalls(ctx.company.id, filter, PAGE_SIZE, before)
    yield calls.map((call) => toRow(describeCall(ctx, call)))
    before = calls[PAGE_SIZE - 1]?.id
    if (!before) return
  }
}

export const exportCalls = defineOperation({
  name: 'calls.export',
  permission: 'member',
  effect: 'read',
  thread: 'worker',
  input: callFilterSchema.extend({ format: z.enum(exportFormats) }),
  run: async (ctx, { format, ...filter }) =>
    download({
      name: `calls.${format}`,
      contentType: tableContentTypes[format],
      body: writeTable(format, columns, pages(ctx, visibleTo(ctx, filter))),
    }),
})
