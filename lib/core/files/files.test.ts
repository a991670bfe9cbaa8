import { createHash, randomBytes } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Installation } from '@/e2e/support/gatehouse'
import { closeDatabase, companyDb, openDatabase, sql } from '@/lib/core/db'
import { discardFiles, keepFile, readFile, storeFile, sweepFiles } from '.'

const LIMIT = 3 * 2 ** 20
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

const chunksOf = async (companyId) =>
  (await sql.all('SELECT "position" FROM "FileChunk" WHERE "companyId" = ?', [companyId])).length

test.each([0, 1, 2 ** 19, 2 ** 19 + 1, LIMIT])('a file of %i bytes comes back as it went in', async (size) => {
  const bytes = randomBytes(size)
  const stored = await storeFile('one', [bytes.subarray(0, 7), bytes.subarray(7)], LIMIT)
  expect(stored).toMatchObject({ size, sha256: createHash('sha256').update(bytes).digest('hex') })
  expect((await buffer(readFile('one', stored.id))).equals(bytes)).toBe(true)
  await expect(buffer(readFile('other', stored.id))).rejects.toThrow('no longer stored')
})

test('an endless upload is refused at the limit and leaves nothing', async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(100_000)
  }
  await expect(storeFile('endless', endless(), LIMIT)).rejects.toThrow('larger than 3 MB')
  await sweepFiles()
  expect(await chunksOf('endless')).toBe(0)
})

test('a kept file outlasts the sweep, and an abandoned one does not', async () => {
  const kept = await storeFile('sweep', [Buffer.from('kept')], LIMIT)
  await storeFile('sweep', [Buffer.alloc(LIMIT)], LIMIT)
  await sql.run(`UPDATE "StoredFile" SET "expiresAt" = ? WHERE "companyId" = 'sweep'`, [new Date(Date.now() - 1000)])
  await keepFile(companyDb('sweep'), kept.id)
  await sweepFiles()
  expect(await chunksOf('sweep')).toBe(1)
  expect(String(await buffer(readFile('sweep', kept.id)))).toBe('kept')
})

test('a file discarded while it is being read fails, and does not seem to end', async () => {
  const { id } = await storeFile('discard', [Buffer.alloc(LIMIT)], LIMIT)
  const reading = readFile('discard', id)
  await reading.next()
  await discardFiles(companyDb('discard'), [id])
  await expect(reading.next()).rejects.toThrow('no longer stored')
})
