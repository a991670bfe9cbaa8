// A tool that takes as long as the test likes, behind the real gate and a real database.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { z } from 'zod'
import { Installation } from '@/e2e/support/gatehouse'
import { closeDatabase, openDatabase, sql } from '@/lib/core/db'
import { msg } from '@/lib/shared/i18n'
import { Gate } from './gate'
import { defineTool } from './tool'

let release: () => void
const released = new Promise((resolve) => {
  release = resolve
})
const common = {
  title: msg('', ''),
  description: msg('', ''),
  capability: 'skills',
  onByDefault: true,
  output: z.object({}),
}
const done = { text: 'done', data: {} }
const tools = [
  defineTool({
    ...common,
    name: 'slow_write',
    effect: 'write',
    input: z.object({}),
    run: () => released.then(() => done),
  }),
  defineTool({
    ...common,
    name: 'skill',
    effect: 'read',
    skill: { points: 30 },
    input: z.object({ crash: z.boolean().optional() }),
    run: async (_, { crash }) => (crash ? Promise.reject(new Error('internal detail')) : done),
  }),
  defineTool({
    ...common,
    name: 'outer',
    effect: 'read',
    input: z.object({}),
    run: (ctx) => ctx.callTool('skill', { crash: true }).then(() => done),
  }),
]
const gate = new Gate([{ tools }])

let installation: Installation
let caller
beforeAll(async () => {
  installation = await Installation.create()
  const { key } = await installation.cli('init', '--company', 'acme', '--user', 'admin', '--plan', 'basic')
  installation.useInThisProcess()
  await openDatabase()
  caller = await gate.authenticate({ secret: key, companyCodes: ['acme'], source: 'api' }, undefined)
})
afterAll(async () => {
  await closeDatabase()
  await installation.remove()
})

const recordsOf = (tool) => sql.all('SELECT * FROM "Call" WHERE "tool" = ? ORDER BY "id"', [tool])
const totalOf = async (tool) =>
  (
    await sql.all(
      'SELECT SUM("calls") AS "calls", SUM("errors") AS "errors", SUM("running") AS "running" FROM "CallTotal" WHERE "tool" = ?',
      [tool],
    )
  )[0]

test('a write is recorded before it starts; at the deadline the caller is told, and the record takes the late outcome', async () => {
  const answer = gate.callTool(caller, 'slow_write', {}, { deadline: Date.now() + 1500 })
  await expect.poll(() => recordsOf('slow_write'), { interval: 5 }).toMatchObject([{ status: 'running' }])
  expect(await answer).toMatchObject({ ok: false, text: expect.stringContaining('处理超时，结果未确认') })
  expect(await recordsOf('slow_write')).toMatchObject([{ status: 'timeout' }])
  expect(await totalOf('slow_write')).toEqual({ calls: 1, errors: 1, running: 0 })
  release()
  await gate.settled()
  expect(await recordsOf('slow_write')).toMatchObject([{ status: 'success', result: 'done' }])
  expect(await totalOf('slow_write')).toEqual({ calls: 1, errors: 0, running: 0 })
})

test('a crash is a system error that shows no detail and costs nothing, recorded under its parent', async () => {
  await gate.callTool(caller, 'outer', {})
  const [outer] = await recordsOf('outer')
  expect(await recordsOf('skill')).toMatchObject([
    {
      status: 'system_error',
      result: '服务暂时异常，请稍后重试',
      points: 0,
      parentCallId: outer.id,
      requestId: outer.requestId,
    },
  ])
})

test('concurrent calls cannot overdraw skill points', async () => {
  const outcomes = await Promise.all(Array.from({ length: 20 }, () => gate.callTool(caller, 'skill', {})))
  expect(outcomes.filter(({ ok }) => ok)).toHaveLength(3)
  expect(outcomes.filter(({ text }) => text === '技能点余额不足')).toHaveLength(17)
  expect(await sql.all('SELECT "used" FROM "Usage"')).toEqual([{ used: 90 }])
})
