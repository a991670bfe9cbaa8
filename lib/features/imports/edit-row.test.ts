import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { exportFile, importFile } from '@/e2e/support/trade'

let app: Gatehouse
const run = (name, input) => app.acme.admin.do(name, input)
const cellsOf = async (kind, id) =>
  Object.fromEntries((await run('imports.row', { kind, id })).cells.map(({ field, text }) => [field, text]))

beforeAll(async () => {
  app = await Gatehouse.start()
  await run('company.update', { timeZone: 'Asia/Shanghai' })
})
afterAll(() => app.stop())

test('an edit changes its own cells, on the company’s clock, and keeps what an import brought meanwhile', async () => {
  await importFile(app.acme, 'manifests', '提单号,箱号,件数,放行时间\nM1,CSQU3054384,10,2026/3/1 9:00\nM2,,5,')
  const [{ id }] = (await run('manifests.list', { q: '4384' })).items
  expect(await cellsOf('manifests', id)).toMatchObject({ pieces: '10', releasedAt: '2026-03-01 09:00:00+08:00' })
  await importFile(app.acme, 'manifests', '提单号,箱号,件数\nM1,CSQU3054384,12')
  await run('imports.saveRow', {
    kind: 'manifests',
    id,
    edits: { container: 'CSQU3054383', loadedAt: '2026/3/2 8:00' },
  })
  expect((await app.acme.call('query_manifest', { bill_no: 'M1' })).data.items[0].containers).toMatchObject([
    {
      container_no: 'CSQU3054383',
      pieces: 12,
      statuses: [{ time: '2026-03-01 09:00 GMT+8' }, { time: '2026-03-02 08:00 GMT+8' }],
    },
  ])
  expect(await (await exportFile(app.acme, 'manifests', 'csv')).text()).toContain(',2026-03-02 08:00:00+08:00,')

  const save = (edits) => run('imports.saveRow', { kind: 'manifests', id, edits })
  await expect(save({ pieces: 'many' })).rejects.toThrow('Pieces: “many” is not a number')
  await expect(save({ masterBill: 'm-2', container: '' })).rejects.toThrow('Another stored row already has')
  expect((await run('manifests.list', {})).items).toHaveLength(2)
})

test('a tariff line is corrected with its own columns, and deleted alone', async () => {
  await importFile(app.acme, 'tariff', '税号,名称,最惠国税率,检验检疫\n8471309000,其他,0.5%,L\n8471301000,平板,0,')
  const lines = async () => (await app.acme.call('query_hs_code', { query: '8471' })).data.items
  const [{ id }] = (await run('tariff.browse', { q: '8471309000' })).items
  await run('imports.saveRow', { kind: 'tariff', id, edits: { vatRate: '13', 检验检疫: 'L/M' } })
  expect((await lines())[1].details).toEqual({ 最惠国税率: '0.5%', 增值税率: '13%', 检验检疫: 'L/M' })
  await run('tariff.deleteLine', { id })
  expect(await lines()).toMatchObject([{ code: '84713010.00' }])
})

test('a kind that limits who sees its rows has no such form', async () => {
  const { id } = await run('knowledge.create', { question: 'Salaries', answer: 'Private' })
  await expect(run('imports.row', { kind: 'knowledge', id })).rejects.toThrow('not_found')
})
