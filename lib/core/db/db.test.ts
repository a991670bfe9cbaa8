import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Installation } from '@/e2e/support/gatehouse'
import { raiseRevision, readRevisions } from '@/lib/core/revisions'
import { closeDatabase, companyDb, companyTransaction, containing, isUniqueViolation, openDatabase, sql } from '.'

let installation: Installation
beforeAll(async () => {
  installation = await Installation.create()
  installation.useInThisProcess()
  await openDatabase()
})
afterAll(async () => {
  await closeDatabase()
  await installation.remove()
})

const event = (id, companyId = 'a') => ({ id, companyId, actor: 'Test', action: 'test' })

test("a write is not undone by another request's rollback", async () => {
  const doomed = companyTransaction('a', async (db) => {
    await db.auditEvent.create({ data: event('doomed') })
    await sleep(100)
    throw new Error('roll back')
  }).catch((error) => error.message)
  await sleep(50)
  await Promise.all([
    companyDb('a').auditEvent.create({ data: event('kept') }),
    sql.insert({ table: 'AuditEvent', rows: [{ ...event('kept raw'), createdAt: new Date() }] }),
  ])
  expect(await doomed).toBe('roll back')
  expect(await installation.query('SELECT "id" FROM "AuditEvent" ORDER BY "id"')).toEqual([
    { id: 'kept' },
    { id: 'kept raw' },
  ])
})

test("a company's client cannot read, change or plant another company's rows", async () => {
  await companyDb('b').auditEvent.create({ data: event('theirs', 'b') })
  const { auditEvent, plan } = companyDb('a')
  expect(await auditEvent.findUnique({ where: { id: 'theirs' } })).toBeNull()
  expect(await auditEvent.findMany({ where: { companyId: 'b' } })).toEqual([])
  expect(await auditEvent.count({ where: { OR: [{ id: 'theirs' }, { companyId: 'b' }] } })).toBe(0)
  expect(await auditEvent.deleteMany({ where: { id: 'theirs' } })).toEqual({ count: 0 })
  await expect(auditEvent.update({ where: { id: 'theirs' }, data: { actor: 'x' } })).rejects.toThrow()
  await auditEvent.upsert({ where: { id: 'theirs' }, create: event('planted 1', 'b'), update: { actor: 'x' } })
  await companyTransaction('a', (db) => db.auditEvent.createMany({ data: [event('planted 2', 'b')] }))
  await expect(plan.findMany()).rejects.toThrow()
  expect(await companyDb('b').auditEvent.findMany()).toMatchObject([{ id: 'theirs', actor: 'Test' }])
})

test('a bulk insert is all or nothing, and raw times read back the same through Prisma', async () => {
  const createdAt = new Date('2026-03-04T05:06:07.089Z')
  const row = { ...event('bulk', 'c'), createdAt }
  const error = await sql.insert({ table: 'AuditEvent', rows: [row, { ...row, id: 'kept' }] }).catch((thrown) => thrown)
  expect(isUniqueViolation(error)).toBe(true)
  await sql.insert({ table: 'AuditEvent', rows: [row] })
  expect(await companyDb('c').auditEvent.findMany({ where: { createdAt, actor: containing('tEs') } })).toMatchObject([
    row,
  ])
})

test("racing first changes to a topic each get their own revision, and another company's key reaches nothing", async () => {
  const raise = (client, companyId) => companyTransaction(client, (db) => raiseRevision(db, companyId, 'new'))
  const revisions = await Promise.all(Array.from({ length: 9 }, () => raise('a', 'a')))
  expect(revisions.sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9])
  await raise('b', 'a').catch(() => {})
  expect(await readRevisions('a')).toEqual({ new: 9 })
})

test('the schema has no change without a migration', () => {
  expect(execFileSync(process.execPath, ['scripts/migration.mjs'], { encoding: 'utf8' })).toBe('')
})

test('a secret that does not match, and a database from a newer version, are refused', async () => {
  const wrong = await installation.run(['migrate'], { GATEHOUSE_SECRET: 'x'.repeat(40) })
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining('secret does not match') })
  await sql.run(`INSERT INTO _migrations (name, checksum) VALUES ('9999_future', '')`)
  expect(await installation.run(['migrate'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer Gatehouse'),
  })
})
