import { expect, expectAccessible, screenshot, test, visit } from '@/e2e/support/browser'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { type Loopback, startLoopback } from '@/e2e/support/loopback'
import { cfetsJson, importFile, publicList } from '@/e2e/support/trade'

let gatehouse: Gatehouse
let outside: Loopback

test.beforeAll(async () => {
  const replies = {
    hs: publicList,
    cfets: cfetsJson('2026-02-06', { 'USD/CNY': '6.9590' }),
    orders: '{"data":[{"id":1234567890123456789,"job":"J1","client":"acme"}]}',
  }
  outside = await startLoopback((request, response) => response.end(replies[request.url!.split('/')[1]!]))
  const env = {
    GATEHOUSE_HS_URL: `${outside.url}/hs`,
    GATEHOUSE_CFETS_URL: `${outside.url}/cfets`,
    GATEHOUSE_OUTBOUND_ALLOW: outside.host,
  }
  gatehouse = await Gatehouse.start({ env, init: ['--locale', 'en', '--sample'] })
})
test.afterAll(() => Promise.all([gatehouse.stop(), outside.close()]))

test('an admin downloads the public list, browses it and adds an alias that the tool then uses', async ({ page }) => {
  const { acme } = gatehouse
  await visit(page, gatehouse, acme.admin, '/tariff')
  await page.getByRole('button', { name: 'Download HS 2022' }).click()
  await page.getByRole('button', { name: '8517' }).first().waitFor()
  await expect(page.getByText('These lines and rates are samples')).toBeHidden()
  await importFile(acme, 'tariff', '版本,税号,名称,最惠国税率,增值税率,监管条件\n2027,8471309000,其他,0,13,A')
  await page.getByRole('button', { name: '8471' }).click()
  await page.getByRole('button', { name: '8471.30' }).click()
  await screenshot(page, 'tariff-browser')
  await page.getByRole('button', { name: '84713090.00' }).click()
  await expect(page.getByRole('dialog')).toContainText('Portable machines of up to 10kg')
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await page.getByRole('tab', { name: 'Aliases' }).click()
  await page.getByRole('button', { name: 'Add alias' }).click()
  await page.getByRole('dialog').getByLabel('Alias').fill('chromebook')
  await page.getByRole('dialog').getByLabel('Codes').fill('8471.30')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('row', { name: /chromebook/ })).toContainText('Your company')
  await screenshot(page, 'tariff-aliases')
  expect((await acme.call('query_hs_code', { query: 'chromebooks' })).data.items[0].code).toBe('84713090.00')
})

test('a rate has its chart, and a source that is turned on replaces the sample', async ({ page }) => {
  await visit(page, gatehouse, gatehouse.acme.admin, '/rates', 'zh-CN')
  await screenshot(page, 'rates-zh')
  await page.getByRole('button', { name: 'USD/CNY' }).click()
  await expect(page.getByRole('dialog').locator('.recharts-line-curve')).toBeVisible()
  await screenshot(page, 'rates-chart-zh')
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await page.getByRole('switch', { name: '中间价：每小时更新' }).click()
  await expect(page.getByRole('row', { name: /USD\/CNY/ })).toContainText('6.959', { timeout: 20_000 })
  await page.getByRole('button', { name: '添加汇率' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('来源').selectOption('customs')
  await dialog.getByRole('textbox', { name: '汇率' }).fill('7.01')
  await screenshot(page, 'rates-add-zh')
  await dialog.getByRole('button', { name: '保存' }).click()
  await expect(dialog).toBeHidden()
  expect((await gatehouse.acme.call('query_exchange_rate', { currency: 'usd', kind: 'customs' })).data.rate).toBe(
    '7.01',
  )
})

test("a manifest's timeline shows a rejection and what is not known", async ({ page }) => {
  await visit(page, gatehouse, gatehouse.acme.admin, '/manifests')
  await page.getByRole('button', { name: 'SAMPLE-MBL-002' }).click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
    /Pre-declared/,
    /Arrived: rejected.*piece count differs/,
    /Released.*Not in our data/,
  ])
  await screenshot(page, 'manifest-timeline')
  await expectAccessible(page)
})

test('a wrong container number is corrected in its drawer', async ({ page }) => {
  await importFile(gatehouse.acme, 'manifests', '提单号,箱号,件数\nM-1,CSQU3054384,10')
  await visit(page, gatehouse, gatehouse.acme.admin, '/manifests', 'zh-CN')
  await page.getByRole('button', { name: 'M-1' }).click()
  await page.getByRole('button', { name: '编辑' }).click()
  const form = page.getByRole('dialog', { name: '编辑' })
  await form.getByLabel('箱号').fill('CSQU3054383')
  await form.getByLabel('件数').fill('十二')
  await form.getByRole('button', { name: '保存' }).click()
  await expect(form.getByRole('alert')).toContainText('件数：「十二」不是数字')
  await expectAccessible(page)
  await form.getByLabel('件数').fill('1200')
  await form.getByRole('button', { name: '保存' }).click()
  await expect(page.getByRole('dialog', { name: 'M-1' })).toContainText(/CSQU3054383.*1,200/)
})

test('a document is uploaded to an order and downloads again', async ({ page }) => {
  await visit(page, gatehouse, gatehouse.acme.admin, '/orders', 'zh-CN')
  await page.getByRole('button', { name: 'SAMPLE-001' }).click()
  await page.getByRole('button', { name: '上传' }).click()
  const dialog = page.getByRole('dialog', { name: '上传单证' })
  await dialog
    .getByLabel('文件')
    .setInputFiles({ name: '发票.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') })
  await dialog.getByRole('button', { name: '上传' }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: '发票.pdf' }).click()
  expect((await download).suggestedFilename()).toBe('发票.pdf')
  await screenshot(page, 'order-documents-zh')
  await expectAccessible(page)
})

test('a connector is tested before it is saved', async ({ page }) => {
  await visit(page, gatehouse, gatehouse.acme.admin, '/orders?tab=orders-connector')
  const settings = {
    Address: `${outside.url}/orders/{order_no}`,
    'Job number': 'job',
    'Customer code': 'client',
    'ID in your system': 'id',
    'Number to look up': 'J1',
  }
  for (const [name, value] of Object.entries(settings)) await page.getByRole('textbox', { name }).fill(value)
  await page.getByRole('button', { name: 'Test' }).click()
  await expect(page.getByRole('alert').filter({ hasText: 'A record has nothing at "job"' })).toBeVisible()
  await page.getByLabel('Path of the records').fill('data')
  await page.getByRole('button', { name: 'Test' }).click()
  await expect(page.getByRole('definition').filter({ hasText: '1234567890123456789' })).toBeVisible()
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('button', { name: 'Remove connector' })).toBeVisible()
  await screenshot(page, 'orders-connector')
  await expectAccessible(page)
})
