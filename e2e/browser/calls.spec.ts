import { text } from 'node:stream/consumers'
import { expect, expectAccessible, phone, screenshot, test, visit } from '@/e2e/support/browser'

test('a playground call runs as the key, under the member’s name', async ({ page, app, company }) => {
  await company.admin.do('knowledge.create', { question: 'Where is the depot?', answer: '<b>Pier 9</b>' })
  await visit(page, app, company.admin, '/playground')
  await page.getByRole('button', { name: 'Run' }).click()
  await expect(page.getByText('This is required')).toBeVisible()
  await page.getByLabel('query').fill('depot')
  await page.getByRole('radio', { name: 'JSON' }).check()
  await expect(page.getByRole('textbox', { name: 'JSON' })).toHaveValue(/"query": "depot"/)
  await page.getByRole('radio', { name: 'Form' }).check()
  await page.getByRole('button', { name: 'Run' }).click()
  await expect(page.locator('pre').first()).toContainText('<b>Pier 9</b>')
  await expectAccessible(page)
  await screenshot(page, 'playground-result')
  expect(await company.records()).toMatchObject([
    { source: 'console', keyId: company.keyId, memberId: company.admin.memberId },
  ])

  await page.getByLabel('Tool', { exact: true }).selectOption('create_knowledge_entry')
  await expect(page.getByRole('link', { name: 'Open the key' })).toBeVisible()
  await page.getByLabel('question', { exact: true }).fill('New?')
  await page.getByLabel('answer').fill('No')
  await page.getByRole('button', { name: 'Run' }).click()
  await expect(page.getByText('Error', { exact: true })).toBeVisible()
  expect((await company.admin.do('knowledge.list')).items).toHaveLength(1)
})

test('call records are live, page, filter by the address and export what they show', async ({ page, app, company }) => {
  const rows = page.locator('tbody tr')
  await visit(page, app, company.admin, '/calls')
  await expect(page.getByText('No calls yet')).toBeVisible()
  await company.call('create_knowledge_entry', { question: 'Refused', answer: 'The switch is off' })
  await Promise.all(Array.from({ length: 82 }, (_, n) => company.call('search_knowledge', { query: `query ${n}` })))
  await expect(rows).toHaveCount(50)
  await page.getByRole('button', { name: 'Next page' }).click()
  await expect(rows).toHaveCount(33)
  await expect(rows.first()).toBeInViewport()

  await page.getByLabel('Status').selectOption('Tool error')
  await rows.getByRole('button', { name: 'create_knowledge_entry' }).click()
  await expect(page).toHaveURL(/id=call_/)
  await page.reload()
  await expect(page.getByRole('dialog')).toContainText('The switch is off')
  await expectAccessible(page)
  await screenshot(page, 'calls-drawer')
  await page.keyboard.press('Escape')
  await expect(rows).toHaveCount(1)

  await page.getByRole('button', { name: 'Export' }).click()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'JSON Lines' }).click(),
  ])
  expect(JSON.parse(await text(await download.createReadStream()))).toMatchObject({ tool: 'create_knowledge_entry' })

  await page.getByLabel('Before').fill('2020-01-01T00:00')
  await expect(page.getByText('Nothing matches')).toBeVisible()

  await page.getByRole('link', { name: 'Overview' }).click()
  await expect(page.getByRole('row', { name: /^First key 83 1 / })).toBeVisible()
  await page.getByRole('link', { name: 'create_knowledge_entry' }).click()
  await expect(page.getByRole('row', { name: /create_knowledge_entry Tool error/ })).toBeVisible()
  await expect(rows).toHaveCount(1)
})

test('on a phone the filters wait behind a button, and a row still says who called', async ({ page, app, company }) => {
  await company.call('search_knowledge', { query: 'depot' })
  await page.setViewportSize(phone)
  await visit(page, app, company.admin, '/calls')
  await expect(page.getByRole('button', { name: /^search_knowledge First key/ })).toBeInViewport()
  await expect(page.getByLabel('Status')).toBeHidden()
  await page.getByRole('button', { name: 'Filters' }).click()
  await page.getByLabel('Status').selectOption('Timed out')
  await expect(page).toHaveURL(/status=timeout/)
  await page.reload()
  await expect(page.getByLabel('Status')).toBeVisible()
})
