import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { Gatehouse, Installation } from '@/e2e/support/gatehouse'
import { importFile } from '@/e2e/support/trade'
import { openDriver } from '@/lib/core/db/connection'
import { applyMigrations, migrate, readMigrations } from '@/lib/core/db/migrate'
import { numberKey, partKeys } from './numbers'

test('a manifest is found by each bill of a cell, and by a container that shares its cell with a size', async () => {
  const app = await Gatehouse.start()
  onTestFinished(() => app.stop())
  await importFile(app.acme, 'manifests', '主单号,分单号,箱号\nM1/M2,"H1\nH2、H3",CSQU3054383/40HC\nM1,H4,BOX2')
  const count = async (asked) => (await app.acme.call('query_manifest', asked)).data.items.length
  const bills = ['M1', 'M2', 'M1/M2', 'H1', 'H2', 'H3', 'CSQU3054383']
  expect(await Promise.all(bills.map((bill_no) => count({ bill_no })))).toEqual([2, 1, 1, 1, 1, 1, 0])
  const container_no = 'CSQU3054383'
  const questions = [{ container_no }, { container_no, bill_no: 'M1' }, { container_no: 'H1' }]
  expect(await Promise.all(questions.map(count))).toEqual([1, 1, 0])
  await expect(importFile(app.acme, 'manifests', '主单号,箱号\nM1,"BOX1\nBOX2"')).rejects.toThrow(/several numbers/)
})

test('an upgrade divides stored cells as an import would', async () => {
  const installation = await Installation.create()
  installation.useInThisProcess()
  const driver = await openDriver()
  onTestFinished(() => driver.close().then(() => installation.remove()))
  const earlier = readMigrations(driver.dialect).filter(({ name }) => name < '0023')
  const number = fc.constantFrom('PO1', 'po-2', 'PO', '1001', '1002', '01', '45000123', '合同—7', '')
  const mark = fc.constantFrom(',', ', ', ';', '、', '|', '\n', '/', ' / ', ' ')
  const cell = fc.array(fc.tuple(number, mark), { maxLength: 4 }).map((pairs) => pairs.flat().slice(0, -1).join(''))
  const rows = await fc.sample(fc.tuple(cell, cell, cell), { seed: 1, numRuns: 200 })
  await driver.migrating(async (session) => {
    await applyMigrations(session, earlier)
    for (const [at, cells] of rows.entries()) {
      const values = [String(at), ...cells.flatMap((text) => [text, numberKey(text)])]
      const shared = '"companyId", "updatedAt", "id", "masterBill", "masterKey", "houseBill", "houseKey"'
      const given = `'c', CURRENT_TIMESTAMP, ?, ?, ?, ?, ?, ?, ?`
      await session.run(
        `INSERT INTO "ShipmentOrder" (${shared}, "referenceNo", "referenceKey", "jobNo", "jobKey") VALUES (${given}, '${at}', '${at}')`,
        values,
      )
      await session.run(
        `INSERT INTO "Manifest" (${shared}, "container", "containerKey") VALUES (${given}) ON CONFLICT DO NOTHING`,
        values,
      )
    }
  })
  await migrate(driver)

  const found = async (query) => (await driver.all(query)).map((row) => Object.values(row).join(' ')).sort()
  expect(await found('SELECT "orderId", "partKey" FROM "OrderNumber"')).toEqual(
    rows.flatMap((cells, at) => partKeys(...cells).map((key) => `${at} ${key}`)).sort(),
  )
  const expected = (await driver.all('SELECT * FROM "Manifest"')).flatMap(
    ({ id, masterBill, houseBill, container }) => [
      ...partKeys(masterBill, houseBill).map((key) => `${id} bill ${key}`),
      ...partKeys(container).map((key) => `${id} container ${key}`),
    ],
  )
  expect(expected.length).toBeGreaterThan(200)
  expect(await found('SELECT "manifestId", "kind", "partKey" FROM "ManifestNumber"')).toEqual(expected.sort())
})
