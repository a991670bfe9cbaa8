import { afterAll, beforeAll, expect, test } from 'vitest'
import { type Company, Gatehouse, postgresUrl } from '@/e2e/support/gatehouse'

const ROWS = 12_000
let app: Gatehouse

beforeAll(async () => {
  app = await Gatehouse.start()
})
afterAll(() => app.stop())

const file = (rows) => `q,a\n${Array.from({ length: rows }, (_, index) => `Question ${index},Answer`).join('\n')}`
const upload = async ({ admin }: Company, rows = ROWS) =>
  (await admin.do('imports.upload', { kind: 'knowledge', name: 'faq.csv' }, file(rows))).id
const count = async (table, { id }: Company) =>
  (await app.installation.query(`SELECT COUNT(*) AS "n" FROM "${table}" WHERE "companyId" = ?`, [id]))[0].n
const often = { interval: 10, timeout: 60_000 }
const lapseLeases = () => app.installation.query(`DELETE FROM "Lease" WHERE "name" LIKE 'import:%'`)

async function crashMidway(company: Company) {
  const id = await upload(company)
  company.admin.do('imports.apply', { id }).catch(() => {})
  await expect.poll(() => count('KnowledgeEntry', company), often).toBeGreaterThan(0)
  await app.server.stop('SIGKILL')
  expect(await count('KnowledgeEntry', company)).toBeLessThan(ROWS)
  return id
}

test('an import that was killed midway is finished by the next server, each row once', async () => {
  const id = await crashMidway(app.acme)
  await lapseLeases()
  await app.restart()
  await expect.poll(() => app.acme.admin.do('imports.progress', { id }), often).toMatchObject({ status: 'done' })
  expect(await count('KnowledgeEntry', app.acme)).toBe(ROWS)
  expect(await count('ImportBatch', app.acme)).toBe(0)
  expect(await app.acme.admin.do('imports.apply', { id })).toEqual({ created: ROWS, updated: 0, unchanged: 0 })
})

test('without a server, the next export finishes it first', async () => {
  await crashMidway(await app.addCompany('offline'))
  await lapseLeases()
  const { stdout } = await app.installation.run(['export', 'knowledge', '--company', 'offline', '--format', 'jsonl'])
  await app.restart()
  expect(stdout.trim().split('\n')).toHaveLength(ROWS)
})

test('an import past the plan’s limit leaves nothing, and one that fills it leaves no room meanwhile', async () => {
  const company = await app.addCompany('limited', ['--plan', 'pro'])
  const tooMany = await upload(company, 10_001)
  expect((await company.admin.do('imports.preview', { id: tooMany })).problem).toMatch(/10,?000/)
  expect(await company.admin.attempt('imports.apply', { id: tooMany })).toMatchObject({ code: 'quota_exceeded' })
  expect(await count('KnowledgeEntry', company)).toBe(0)

  const applying = company.admin.do('imports.apply', { id: await upload(company, 10_000) })
  await expect.poll(() => count('KnowledgeEntry', company), often).toBeGreaterThan(0)
  const extra = await company.admin.attempt('knowledge.create', { question: 'One more', answer: 'No' })
  expect(extra).toMatchObject({ code: 'quota_exceeded' })
  await applying
  expect(await count('KnowledgeEntry', company)).toBe(10_000)
})

test('a question that is added while an import of it is being saved is stored once', async () => {
  const company = await app.addCompany('racing')
  let isSaving = true
  const applying = company.admin.do('imports.apply', { id: await upload(company, 4000) }).finally(() => {
    isSaving = false
  })
  await expect.poll(() => count('KnowledgeEntry', company), often).toBeGreaterThan(0)
  async function addJustAhead(by) {
    while (isSaving) {
      const question = `Question ${Math.min(3999, (await count('KnowledgeEntry', company)) + by)}`
      await company.admin.attempt('knowledge.create', { question, answer: 'By hand' })
    }
  }
  await Promise.all([applying, ...[20, 50, 80, 130].map(addJustAhead)])
  expect(await count('KnowledgeEntry', company)).toBe(4000)
})

test('a row that the database will never take is reported, and does not hold up the rest or the next import', async () => {
  const company = await app.addCompany('faulty')
  await app.installation.query(
    postgresUrl
      ? `ALTER TABLE "KnowledgeEntry" ADD CHECK ("question" <> 'Question 7') NOT VALID`
      : `CREATE TRIGGER "fault" BEFORE INSERT ON "KnowledgeEntry" WHEN NEW."question" = 'Question 7'
         BEGIN SELECT RAISE(ABORT, 'fault'); END`,
  )
  const applying = company.admin.do('imports.apply', { id: await upload(company, 50) })
  await expect(applying).rejects.toThrow('1 row could not be saved')
  expect(await count('KnowledgeEntry', company)).toBe(49)
  expect(await company.admin.do('imports.apply', { id: await upload(company, 5) })).toMatchObject({ unchanged: 5 })
})
