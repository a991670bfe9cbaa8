import { text } from 'node:stream/consumers'
import type { Locator, Page } from '@playwright/test'
import iconv from 'iconv-lite'
import { expect, expectAccessible, phone, screenshot, test, visit } from '@/e2e/support/browser'

const choose = (dialog: Locator, content: Buffer | string) =>
  dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'file.csv', mimeType: 'text/csv', buffer: Buffer.from(content) })

async function openDialog(page: Page, name = 'Import'): Promise<Locator> {
  await page.getByRole('button', { name, exact: true }).first().click()
  return page.getByRole('dialog')
}

async function downloadCsv(page: Page, menu: string): Promise<string> {
  await page.getByRole('button', { name: menu, exact: true }).click()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ])
  return text(await download.createReadStream())
}

test('a file with its own headers is mapped, previewed, imported without its refused row, and exported', async ({
  page,
  app,
  company,
}) => {
  await company.admin.do('knowledge.create', { question: 'Opening hours', answer: '9 to 5' })
  await visit(page, app, company.admin, '/knowledge')
  const dialog = await openDialog(page)
  expect(await downloadCsv(page, 'Download a template')).toContain('Question,Answer')
  await expectAccessible(page)
  await screenshot(page, 'import-file')

  await choose(dialog, 'Ask;Reply;Owner\nOpening hours;8 to 6;Ops\n<b>Parking</b>;Behind the gate;Ops\nLunch;;HR\n')
  await expect(dialog.getByRole('alert')).toContainText('Found: “Ask”, “Reply”, “Owner”')
  await screenshot(page, 'import-unknown-headers')
  await dialog.getByLabel('Import “Ask” as').selectOption('question')
  await dialog.getByLabel('Import “Reply” as').selectOption('answer')
  await expect(dialog).toContainText('These columns are left out: Owner')
  await dialog.getByRole('tab', { name: 'Overwritten' }).click()
  await expect(dialog.getByRole('row', { name: /Opening hours.*9 to 5.*8 to 6/ })).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'import-overwrites')
  await dialog.getByRole('tab', { name: 'Refused' }).click()
  await expect(dialog.getByRole('row', { name: /Row 4.*Answer.*must not be blank/ })).toBeVisible()

  const apply = dialog.getByRole('button', { name: 'Import 2 rows' })
  await expect(apply).toBeDisabled()
  await dialog.getByLabel('Skip the refused row').check()
  await apply.click()
  await expect(dialog).toContainText('The import is complete.')
  expect(await downloadCsv(page, 'Download the refused rows')).toContain('Row 4,Answer: It must not be blank.,Lunch,')
  await screenshot(page, 'import-done')
  await dialog.getByRole('button', { name: 'Done' }).click()
  await expect(page.getByText('<b>Parking</b>')).toBeVisible()
  expect(await downloadCsv(page, 'Export')).toContain('Opening hours,8 to 6')
})

test('in Chinese and on a phone, naming the encoding makes a Big5 file readable', async ({ page, app, company }) => {
  await page.setViewportSize(phone)
  await visit(page, app, company.admin, '/knowledge', 'zh-CN')
  const dialog = await openDialog(page, '导入')
  await choose(dialog, iconv.encode('問題,答案\n運費怎麼計算,按照重量計算\n', 'big5'))
  await expect(dialog.getByRole('alert')).toContainText('请指定文件编码')
  await dialog.getByLabel('编码').selectOption('big5')
  await dialog.getByRole('tab', { name: '新增' }).click()
  await expect(dialog.getByRole('row', { name: /運費怎麼計算/ })).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'import-phone-zh')
})

test('a tariff takes its edition from the dialog, keeps unknown columns, and shows its progress', async ({
  page,
  app,
  company,
}) => {
  await visit(page, app, company.admin, '/tariff', 'zh-CN')
  const dialog = await openDialog(page, '导入')
  const lines = Array.from({ length: 5000 }, (_, index) => `847130${1000 + index},便携式电脑 ${index},13%,L/M`)
  await choose(dialog, `商品编码,商品名称,增值税率,检验检疫\n${lines.join('\n')}`)
  await dialog.getByRole('textbox').fill('2027')
  await expect(dialog.getByRole('row', { name: /2027.*8471301000/ })).toBeVisible()
  await screenshot(page, 'import-tariff-zh')
  await dialog.getByRole('tab', { name: '列对应' }).click()
  await expect(dialog.getByLabel('将「检验检疫」导入为').locator('option:checked')).toHaveText('按原列名保留')
  await dialog.getByRole('button', { name: '导入 5,000 行' }).click()
  await expect(dialog.getByRole('progressbar')).toBeVisible()
  await expect(dialog).toContainText('导入完成', { timeout: 60_000 })
  await dialog.getByRole('button', { name: '完成' }).click()
  expect(await downloadCsv(page, '导出')).toMatch(/检验检疫,id\r\n2027,8471301000,.*L\/M/)
})
