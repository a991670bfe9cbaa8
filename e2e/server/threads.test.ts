import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { closeDatabase, openDatabase } from '@/lib/core/db'
import { commitRecord } from '@/lib/gate/record'
import { newId } from '@/lib/shared/ids'

const STALLED = 6
const RECORDS = 4000

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start()
  await app.acme.call('search_knowledge', { query: 'a' })
  const [record] = await app.acme.records()
  app.installation.useInThisProcess()
  await openDatabase()
  // More than the sockets between the server and a reader can hold.
  const copy = () => ({ ...record, id: newId('call'), startedAt: Date.now(), result: 'x'.repeat(4000) })
  await Promise.all(Array.from({ length: RECORDS - 1 }, () => commitRecord(copy(), 'UTC')))
  await closeDatabase()
})
afterAll(() => app.stop())

test('downloads that nobody reads hold up no page, and are whole once they are read', async () => {
  const { admin } = app.acme
  const downloads = await Promise.all(
    Array.from({ length: STALLED }, () => admin.request('calls.export', { format: 'jsonl' })),
  )
  expect((await admin.do('calls.list', { limit: 5 })).items).toHaveLength(5)
  expect((await downloads.pop().text()).trimEnd().split('\n')).toHaveLength(RECORDS)
  await Promise.all(downloads.map(({ body }) => body.cancel()))
})

test('uploads that stall hold up no page, and end well once they go on', async () => {
  const { admin } = app.acme
  const files = Array.from({ length: STALLED }, () => new TransformStream())
  const uploads = files.map(({ readable }) =>
    admin.do('imports.upload', { kind: 'knowledge', name: 'a.csv' }, readable),
  )
  const writers = files.map(({ writable }) => writable.getWriter())
  await Promise.all(writers.map((writer) => writer.write(Buffer.from('question,answer\n'))))
  for (let round = 0; round < 3; round++) expect((await admin.do('calls.list', { limit: 5 })).items).toHaveLength(5)
  await Promise.all(writers.map((writer) => writer.close()))
  expect(await Promise.all(uploads)).toHaveLength(STALLED)
})
