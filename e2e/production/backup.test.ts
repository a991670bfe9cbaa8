import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { rowsOf, startOutsideWorld, useEveryFeature } from '@/e2e/support/every-feature'
import { ConsoleUser, Gatehouse, Installation, KeyClient } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'
import { type Service, startPostgres } from '@/e2e/support/services'
import { addWorkflow, ok, start } from '@/e2e/support/workflows'

let postgres: Service
let world
let silent
let app: Gatehouse
let used
let serverRun
let file: string
let original
beforeAll(async () => {
  ;[postgres, world, silent] = await Promise.all([startPostgres(), startOutsideWorld(), startLoopback(() => {})])
  app = await Gatehouse.start({ env: { ...world.env, GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1' }, postgres: null })
  used = await useEveryFeature(app, app.acme, world, 'example')

  // Left unfinished: one delivery in flight, one behind it, and a step that the server is running.
  const room = await app.acme.admin.do('rooms.create', { channel: 'webhook', name: 'silent', url: silent.url })
  for (const id of ['first', 'second'])
    await ok(used.key, 'send_notification', { biz_msg_id: id, room_ids: [room.id], content: id })
  world.provider.reset()
  world.provider.queue({ text: 'late', delayMs: 600_000 })
  await addWorkflow(app.acme, 'alone', 'think')
  serverRun = await start(used.key, 'alone', { runner: 'server', task: 'Think' })
  while (world.provider.requests.length === 0) await new Promise((resolve) => setTimeout(resolve, 50))
  await app.server.stop()

  file = `${app.installation.dataDir}/backup.gz`
  await app.installation.cli('backup', file)
  original = await rowsOf(app.installation)
})
afterAll(async () => {
  await Promise.all([app.stop(), world.close(), silent.close()])
  await postgres.remove()
})

async function emptyInstallation(server: string | null, env = {}) {
  const { GATEHOUSE_SECRET, GATEHOUSE_OUTBOUND_ALLOW } = app.installation.env
  const installation = await Installation.create({ GATEHOUSE_SECRET, GATEHOUSE_OUTBOUND_ALLOW, ...env }, server)
  onTestFinished(() => installation.remove())
  return installation
}

/** The two drivers hand back times, flags and JSON in different forms. */
function comparable(value) {
  if (Buffer.isBuffer(value)) return value.toString('base64')
  if (typeof value === 'boolean') return Number(value)
  if (value instanceof Date) return value.getTime() - value.getTimezoneOffset() * 60_000
  if (/^\d{4}-\d\d-\d\dT.*\+00:00$/.test(value)) return Date.parse(value)
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}

/** As "table.column", what differs between two databases. */
function differences(a, b) {
  const found = new Set()
  for (const [table, rows] of Object.entries(a)) {
    const columns = Object.keys(rows[0] ?? {})
    const plain = (list) => list.map((row) => columns.map((column) => comparable(row[column])))
    const order = (row) =>
      JSON.stringify(
        columns.includes('id') ? row[columns.indexOf('id')] : row.filter((value) => typeof value !== 'object'),
      )
    const [ours, theirs] = [rows, b[table]].map((list) => plain(list).sort((x, y) => (order(x) < order(y) ? -1 : 1)))
    if (ours.length !== theirs.length) {
      found.add(table)
      continue
    }
    for (const [at, column] of columns.entries()) {
      if (ours.some((row, index) => !isDeepStrictEqual(row[at], theirs[index][at]))) found.add(`${table}.${column}`)
    }
  }
  return [...found].sort()
}

const marks = [
  'Approval.openFor',
  'Approval.status',
  'Delivery.claim',
  'Delivery.reason',
  'Delivery.status',
  'Lease',
  'WorkflowEvent',
  ...['claimableAt', 'run', 'state'].map((column) => `WorkflowExecution.${column}`),
]

test('a backup goes from SQLite to PostgreSQL and back with every table equal but for the marks, and still works', async () => {
  // The first holds rows only during an import, and the second only for chat services that limit their rate.
  expect(Object.keys(original).filter((table) => original[table].length === 0)).toEqual(['ImportBatch', 'RoomPace'])
  let source = file
  for (const server of [null, postgres.url, postgres.url, null]) {
    const restored = await emptyInstallation(server)
    const { status, stderr } = await restored.run(['restore', source])
    expect([status, stderr]).toEqual([0, expect.stringContaining('revoke them again')])
    const rows = await rowsOf(restored)
    expect(differences(original, rows)).toEqual(marks)
    expect(rows.Delivery.map((row) => row.status).sort()).toEqual(['sent', 'unknown', 'unknown'])
    expect(rows.Approval.map((row) => row.status)).toEqual(['expired'])
    source = `${restored.dataDir}/again.gz`
    await restored.cli('backup', source)

    world.provider.reset()
    const host = { installation: restored, url: (await restored.serve({}, app.server.port)).url }
    const [key, member] = [used.key, used.member].map(({ code, key }) => new KeyClient(host, code, key, ''))
    const admin = new ConsoleUser(host, '', '', app.acme.admin.cookie)
    expect((await ok(member, 'search_knowledge', { query: 'example?' })).items[0].answer).toBe('example 答案')
    expect((await key.call('example__echo', { text: 'kept' })).text).toBe('echo kept')
    expect((await ok(key, 'workflow_status', { execution_id: serverRun.execution_id })).workflow_state).toBe('paused')
    expect(JSON.stringify(await admin.do('workflows.search', { query: '集装箱' }))).toContain('集装箱报告')
    await start(key, 'bug-fix', { task: 'A new row after the restored ones' })
    expect(world.provider.requests).toEqual([])
    await restored.servers[0].stop('SIGTERM')
  }
}, 300_000)

test.each(['SQLite', 'PostgreSQL'])(
  'on %s a backup is consistent under load, and restore replaces nothing unasked or in part',
  async (dialect) => {
    const live = await Gatehouse.start({
      env: { GATEHOUSE_SECRET: app.installation.secret },
      postgres: dialect === 'SQLite' ? null : postgres.url,
    })
    onTestFinished(() => live.stop())
    const { installation } = live
    const copy = `${installation.dataDir}/live.gz`
    let done = false
    const calling = Array.from({ length: 8 }, async () => {
      while (!done) await live.acme.call('search_knowledge', { query: 'a' })
    })
    await installation.cli('backup', copy)
    done = true
    await Promise.all(calling)
    expect(fs.statSync(copy).mode & 0o777).toBe(0o600)

    const refusal = async (args, env?) => (await installation.run(['restore', ...args], env)).stderr
    for (const force of [[], ['--force']]) expect(await refusal([copy, ...force])).toContain('Stop it first')
    await live.server.stop('SIGTERM')
    expect(await refusal([copy])).toContain('--force')
    expect(await refusal([copy, '--force'], { GATEHOUSE_SECRET: '' })).toContain('needs its secret')
    expect(fs.existsSync(`${installation.dataDir}/secret`)).toBe(false)
    const before = await rowsOf(installation)
    expect(await refusal([copy, '--force'], { GATEHOUSE_SECRET: 'x'.repeat(32) })).toContain('secret does not match')
    const text = gunzipSync(fs.readFileSync(copy)).toString()
    for (const [damaged, cause] of [
      [fs.readFileSync(copy).subarray(0, -20), 'not a whole Gatehouse backup'],
      [gzipSync(text.replace(/\{"rows":\d+\}\n$/, '')), 'incomplete'],
      [gzipSync(text.replace('0001_core', '9999_future')), 'newer Gatehouse'],
    ]) {
      fs.writeFileSync(`${copy}.bad`, damaged)
      expect(await refusal([`${copy}.bad`, '--force'])).toContain(cause)
    }
    expect(await rowsOf(installation)).toEqual(before)

    await installation.cli('restore', copy, '--force')
    const { Call, CallTotal } = await rowsOf(installation)
    expect(Call.length).toBeGreaterThan(0)
    expect(Call.length).toBeLessThan(before.Call.length)
    expect(CallTotal.reduce((sum, { calls }) => sum + calls, 0)).toBe(Call.length)
  },
)

test('a later version copies SQLite before it migrates and restores an older backup, and this one can go back', async () => {
  const later = await emptyInstallation(null)
  await later.cli('restore', file)
  const root = `${later.dataDir}/next-version`
  fs.cpSync('prisma/migrations', `${root}/prisma/migrations`, { recursive: true })
  fs.cpSync('bin', `${root}/bin`, { recursive: true })
  for (const shared of ['dist', 'content', 'package.json']) fs.symlinkSync(fs.realpathSync(shared), `${root}/${shared}`)
  fs.mkdirSync(`${root}/prisma/migrations/sqlite/9000_note`)
  fs.writeFileSync(
    `${root}/prisma/migrations/sqlite/9000_note/migration.sql`,
    `ALTER TABLE "Company" ADD COLUMN "note" TEXT NOT NULL DEFAULT 'new'`,
  )
  const run = (...args) =>
    execFileSync(process.execPath, [`${root}/bin/gatehouse.mjs`, ...args], { env: later.env, stdio: 'pipe' })

  run('backup', `${later.dataDir}/unmigrated.gz`)
  run('migrate')
  expect(fs.readdirSync(`${later.dataDir}/backups`)).toEqual([expect.stringMatching(/^before-9000_note/)])
  run('restore', file, '--force')
  expect(await later.query('SELECT "code", "note" FROM "Company"')).toEqual([{ code: 'acme', note: 'new' }])

  expect((await later.run(['migrate'])).stderr).toContain('newer Gatehouse')
  await later.cli('restore', 'unmigrated.gz', '--force')
  expect(differences(original, await rowsOf(later))).toEqual(marks)
})

test("on PostgreSQL a newer version's database is left alone, and the message says what to do", async () => {
  const later = await emptyInstallation(postgres.url)
  await later.cli('restore', file)
  await later.query(`INSERT INTO _migrations VALUES ('9000_note', '')`)
  expect((await later.run(['restore', file, '--force'])).stderr).toContain('Create an empty database')
  expect(await later.query('SELECT "code" FROM "Company"')).toEqual([{ code: 'acme' }])
})

test.each([
  ['its header', 0],
  ['all but its first page', 4096],
])('a SQLite file is restored, and kept, after damage to %s', async (_, from) => {
  const broken = await emptyInstallation(null)
  await broken.cli('restore', file)
  const database = `${broken.dataDir}/gatehouse.db`
  const damaged = fs.readFileSync(database).fill('x', from)
  fs.writeFileSync(database, damaged)

  expect((await broken.run(['migrate'])).stderr).toContain('Restore a backup')
  expect((await broken.run(['restore', file])).stderr).toContain('--force')
  await broken.cli('restore', file, '--force')
  expect(differences(original, await rowsOf(broken))).toEqual(marks)
  const [kept] = fs.readdirSync(`${broken.dataDir}/backups`)
  expect(fs.readFileSync(`${broken.dataDir}/backups/${kept}`).equals(damaged)).toBe(true)
})

test('backup saves no empty installation, and replaces no file but an earlier backup', async () => {
  for (const server of [null, postgres.url]) {
    const empty = await emptyInstallation(server)
    expect((await empty.run(['backup', 'out.gz'])).stderr).toContain('nothing to back up')
    expect(fs.readdirSync(empty.dataDir)).toEqual([])
    await empty.run(['migrate'])
    expect((await empty.run(['backup', 'out.gz'])).stderr).toContain('nothing to back up')
    expect(fs.readdirSync(empty.dataDir).filter((name) => name.startsWith('out'))).toEqual([])
  }
  for (const [target, cause] of [
    ['gatehouse.db', 'exists and is not a backup'],
    ['.', 'is a folder'],
    ['missing/out.gz', 'There is no folder missing'],
  ])
    expect(await app.installation.run(['backup', target])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    })
  expect((await app.installation.cli('backup', file)).rows).toBeGreaterThan(0)
})

test('a stopped server leaves everything in its SQLite file, and losing the file is noticed', async () => {
  const live = await Gatehouse.start({ env: { GATEHOUSE_SECRET: app.installation.secret }, postgres: null })
  onTestFinished(() => live.stop())
  const { installation } = live
  const database = `${installation.dataDir}/gatehouse.db`
  await live.acme.call('search_knowledge', { query: 'a' })
  await live.acme.admin.do('calls.list')
  await live.restart('SIGTERM')
  const copy = await emptyInstallation(null)
  fs.copyFileSync(database, `${copy.dataDir}/gatehouse.db`)
  expect(await copy.query('SELECT "tool" FROM "Call"')).toEqual([{ tool: 'search_knowledge' }])

  await live.acme.call('search_knowledge', { query: 'b' })
  fs.rmSync(database)
  expect((await fetch(`${live.url}/readyz`)).status).toBe(503)
  await live.server.stop()
  const log = fs.readFileSync(`${database}-wal`)
  for (const command of ['doctor', 'migrate']) {
    const { status, stdout, stderr } = await installation.run([command])
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('gatehouse.db is missing')])
  }
  await installation.cli('restore', file)
  expect(differences(original, await rowsOf(installation))).toEqual(marks)
  const kept = fs.readdirSync(`${installation.dataDir}/backups`).find((name) => name.endsWith('-wal'))
  expect(fs.readFileSync(`${installation.dataDir}/backups/${kept}`).equals(log)).toBe(true)
})
