import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { HOUR_MS } from '@/lib/core/clock'
import { closeDatabase, openDatabase } from '@/lib/core/db'
import { commitRecord } from '@/lib/gate/record'
import { newId } from '@/lib/shared/ids'

const HOURS = 300
const start = Date.now() - HOURS * HOUR_MS
const fields = {
  keyId: fc.constantFrom('key_a', 'key_b'),
  memberId: fc.constantFrom('mem_a', 'mem_b'),
  tool: fc.constantFrom('one', 'two', 'three'),
  source: fc.constantFrom('key', 'oauth'),
  status: fc.constantFrom('success', 'success', 'business_error', 'system_error', 'timeout', 'running'),
}
const moment = fc.noBias(fc.integer({ min: start, max: start + HOURS * HOUR_MS }))

let app: Gatehouse
let records
beforeAll(async () => {
  app = await Gatehouse.start()
  app.installation.useInThisProcess()
  await openDatabase()
  records = (await fc.sample(fc.record({ ...fields, startedAt: moment }), { seed: 3, numRuns: 1500 })).map((call) => ({
    ...call,
    companyId: app.acme.id,
    id: newId('call', call.startedAt),
    caller: '=1+1',
    durationMs: call.status === 'running' ? null : 2,
    arguments: '{}',
    tokens: 0,
    points: 0,
    requestId: 'req',
  }))
  await Promise.all(records.map((record) => commitRecord(record, 'Asia/Shanghai')))
  await closeDatabase()
})
afterAll(() => app.stop())

test('paging through any filter gives exactly the matching calls, newest first', async () => {
  const filters = fc.record({ ...fields, from: moment, to: moment }, { requiredKeys: [] })
  await fc.assert(
    fc.property(filters, async ({ from, to, ...equal }) => {
      const fits = (call) => Object.keys(equal).every((name) => call[name] === equal[name])
      const wanted = records.filter(
        (call) => fits(call) && call.startedAt >= (from ?? 0) && call.startedAt < (to ?? Infinity),
      )
      const filter = { ...equal, from: from && new Date(from), to: to && new Date(to), limit: 200 }
      const found = []
      for (let before; before !== null;) {
        const page = await app.acme.admin.do('calls.list', { ...filter, before })
        found.push(...page.items.map(({ id }) => id))
        before = page.next
      }
      expect(found).toEqual(
        wanted
          .map(({ id }) => id)
          .sort()
          .reverse(),
      )
    }),
    { seed: 4, numRuns: 40, examples: [[{}], [{ status: 'timeout' }]] },
  )
})

test('the summary adds up to the records', async () => {
  const { total, series, byTool } = await app.acme.admin.do('calls.summary', { hours: HOURS + 48 })
  const errors = records.filter(({ status }) => status !== 'success' && status !== 'running').length
  expect(total).toMatchObject({ calls: 1500, errors, meanMs: 2 })
  for (const parts of [series, byTool]) expect(parts.reduce((sum, { calls }) => sum + calls, 0)).toBe(1500)
})

test('a short period is summed by the hour, and a long one by the day in the company’s zone', async () => {
  const { series: hourly } = await app.acme.admin.do('calls.summary', { hours: 24 })
  for (const { time, calls } of hourly) {
    expect(calls).toBe(
      records.filter(({ startedAt }) => Math.floor(startedAt / HOUR_MS) * HOUR_MS === Date.parse(time)).length,
    )
  }
  const dayOf = (time) => new Date(new Date(time).getTime() + 8 * HOUR_MS).toISOString().slice(0, 10)
  const { series: daily } = await app.acme.admin.do('calls.summary', { hours: 7 * 24 })
  expect([hourly.length, daily.length]).toEqual([24, 7])
  for (const { time, calls } of daily)
    expect(calls).toBe(records.filter(({ startedAt }) => dayOf(startedAt) === dayOf(time)).length)
})

test('an export holds every call, and a cell that starts like a formula stays text', async () => {
  const lines = (await (await app.acme.admin.request('calls.export', { format: 'csv' })).text()).trim().split('\r\n')
  expect(lines).toHaveLength(1501)
  expect(lines[1]).not.toMatch(/,"?=1\+1/)
})

test("arguments and results of other people's calls need audit, and an employee sees only their own calls", async () => {
  await app.acme.call('search_knowledge', { query: 'private' })
  const [{ id }] = (await app.acme.admin.do('calls.list', { tool: 'search_knowledge' })).items
  const [manager, employee] = [
    await app.acme.addMember('manager', ['mcp.manage']),
    await app.acme.addMember('employee', ['mcp.personal']),
  ]
  expect((await app.acme.admin.do('calls.get', { id })).arguments).toContain('private')
  expect(await manager.do('calls.get', { id })).toMatchObject({ arguments: null, result: null })
  expect(await (await manager.request('calls.export', { format: 'jsonl' })).text()).not.toContain('private')
  expect((await employee.attempt('calls.get', { id })).status).toBe(404)
  expect((await employee.do('calls.list', { memberId: 'mem_a' })).items).toEqual([])
})

test("the playground keeps to the member's own permissions and records their name", async () => {
  const { keyId } = await app.acme.createKey({ enable: ['create_knowledge_entry'] })
  const tester = await app.acme.addMember('tester', ['mcp.manage'])
  const input = { keyId, tool: 'create_knowledge_entry', arguments: { question: 'q', answer: 'a' } }
  expect(await tester.do('tools.try', input)).toMatchObject({
    ok: false,
    text: 'You lack the permission that this tool needs',
  })
  expect((await app.acme.records()).at(-1)).toMatchObject({ source: 'console', caller: 'tester', keyId })
  expect((await app.acme.admin.do('tools.try', input)).ok).toBe(true)
})

test('a retention period removes older records and their totals', async () => {
  await app.installation.query('UPDATE "Company" SET "callRetentionDays" = 2')
  await app.restart('SIGTERM')
  const oldest = async (table, column) =>
    (await app.installation.query(`SELECT MIN("${column}") AS "at" FROM "${table}"`))[0].at
  await expect.poll(() => oldest('CallTotal', 'hour')).toBeGreaterThan(Date.now() - 50 * HOUR_MS)
  expect(await oldest('Call', 'startedAt')).toBeGreaterThan(Date.now() - 50 * HOUR_MS)
  const left = new Set((await app.acme.records()).map(({ id }) => id))
  expect(records.filter(({ id, startedAt }) => startedAt > Date.now() - 48 * HOUR_MS && !left.has(id))).toEqual([])
})

test('a call shows the calls made under it, however much later they came', async () => {
  const [parent] = (await app.acme.admin.do('calls.list', { tool: 'one', limit: 1 })).items
  await app.acme.call('search_knowledge', { query: 'later' })
  const { id } = (await app.acme.records()).at(-1)
  await app.installation.query('UPDATE "Call" SET "parentCallId" = ? WHERE "id" = ?', [parent.id, id])
  expect((await app.acme.admin.do('calls.get', { id: parent.id })).children).toMatchObject([{ id }])
})
