import { expect, expectAccessible, screenshot, test } from '@/e2e/support/browser'
import { Installation, PASSWORD } from '@/e2e/support/gatehouse'
import { connectClient } from '@/e2e/support/mcp-clients'

let installation: Installation
test.beforeAll(async () => {
  installation = await Installation.create()
})
test.afterAll(() => installation.remove())

test('the printed link, the wizard and the copied configuration get a real client an answer, and the call is on record', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const server = await installation.serve()
  const printedLink = () => /http\S+\/setup\?token=\w+/.exec(server.output())?.[0]
  await expect.poll(printedLink).toBeTruthy()

  await test.step('nothing can be set up without the link', async () => {
    await page.goto(server.url)
    await expect(page.getByText('Nobody has an account yet')).toBeVisible()
    await page.goto(`${server.url}/setup?token=wrong`)
    await expect(page.getByText('This link is incomplete or wrong')).toBeVisible()
  })

  await test.step('the wizard names a wrong field and keeps the rest', async () => {
    await page.goto(printedLink()!)
    await page.getByLabel('Company name').fill('远洋货运')
    await page.getByLabel('Company code').fill('ocean freight')
    await page.getByLabel('User name').fill('admin')
    await page.getByLabel('New password', { exact: true }).fill(PASSWORD)
    await page.getByLabel('New password again').fill('something else')
    await page.getByRole('button', { name: 'Create the company' }).click()
    await expect(page.getByText('Use 1 to 50 letters')).toBeVisible()
    await expect(page.getByText('The passwords differ')).toBeVisible()
    await expectAccessible(page)
    await screenshot(page, 'setup-form')
    await page.getByLabel('Company code').fill('ocean')
    await page.getByLabel('New password again').fill(PASSWORD)
    await page.getByRole('button', { name: 'Create the company' }).click()
  })

  await page.getByRole('button', { name: 'Cursor' }).click()
  await page.getByTestId('client-config').getByRole('button', { name: 'Copy' }).click()
  const { url, headers } = JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).mcpServers.gatehouse
  const client = await connectClient('sdk 1', { mcpUrl: url, key: headers.Authorization.replace('Bearer ', '') })
  const search = (query: string) => client.callTool({ name: 'search_knowledge', arguments: { query } })

  await test.step('the sample data answers at once, and the wizard sees the call', async () => {
    await expect(page.getByText('Waiting for the first call')).toBeVisible()
    expect((await search('invoice')).structuredContent.items).not.toHaveLength(0)
    await expect(page.getByText('It works: search_knowledge was called.')).toBeVisible()
    await expectAccessible(page)
    await screenshot(page, 'setup-ready')
    await page.getByRole('link', { name: 'Open the console' }).click()
  })

  await test.step('imported knowledge answers', async () => {
    await page.getByRole('link', { name: 'Knowledge base' }).click()
    await page.getByRole('button', { name: 'Import', exact: true }).click()
    const buffer = Buffer.from('问题,答案\n仓库几点关门,工作日 18:30 关门\n如何申请免箱期,请在开船前三天联系客服\n')
    await page.locator('input[type=file]').setInputFiles({ name: 'faq.csv', mimeType: 'text/csv', buffer })
    await page.getByRole('button', { name: 'Import 2 rows' }).click()
    await expect(page.getByText('The import is complete.')).toBeVisible()
    await page.keyboard.press('Escape')
    expect((await search('仓库什么时候关门')).structuredContent.items[0].answer).toBe('工作日 18:30 关门')
    await client.close()
  })

  await test.step('the call is in the records', async () => {
    await page.getByRole('link', { name: 'Call records' }).click()
    await expect(page.getByRole('row', { name: /search_knowledge Success First key/ })).toHaveCount(2)
    await page.getByRole('button', { name: 'search_knowledge' }).first().click()
    await expect(page.getByRole('dialog')).toContainText('仓库什么时候关门')
    await expect(page.getByRole('dialog')).toContainText('工作日 18:30 关门')
  })

  await page.goto(printedLink()!)
  await expect(page.getByText('Gatehouse is already set up.')).toBeVisible()
})
