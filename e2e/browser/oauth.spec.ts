import type { Page } from '@playwright/test'
import { expect, expectAccessible, phone, screenshot, test, visit } from '@/e2e/support/browser'
import { type Company, PASSWORD } from '@/e2e/support/gatehouse'
import { type Loopback, startLoopback } from '@/e2e/support/loopback'
import { clientKinds } from '@/e2e/support/mcp-clients'
import { enableOAuth, OAuthApp } from '@/e2e/support/oauth'
import { connectByOAuth } from '@/e2e/support/oauth-sdk'

let site: Loopback
test.beforeAll(async () => {
  site = await startLoopback((_, response) => response.end('Connected'))
})
test.afterAll(() => site.close())

async function signIn(page: Page, { code }: Company, username: string): Promise<void> {
  await page.locator('[name=company]').fill(code)
  await page.locator('[name=username]').fill(username)
  await page.locator('[name=password]').fill(PASSWORD)
  await page.keyboard.press('Enter')
}

test('an admin switches OAuth on, each official client connects from the bare address, and one is revoked', async ({
  page,
  browser,
  app,
  company,
}) => {
  await company.addMember('employee', ['mcp.personal'])
  await visit(page, app, company.admin, '/oauth-access')
  await expect(page.getByText('can be reached only from this machine')).toBeVisible()
  await page.getByRole('switch', { name: 'Let employees connect' }).click()
  await expect(page.getByText(`${app.url}/mcp`, { exact: true })).toBeVisible()

  const own = await browser.newPage()
  const clients = []
  for (const kind of clientKinds) {
    let offered: string[] = []
    const { client } = await connectByOAuth(kind, `${app.url}/mcp`, `${site.url}/callback`, async (link) => {
      await own.goto(link.href)
      await signIn(own, company, 'employee')
      await expect(own.getByText(`an app on this device (${site.host})`)).toBeVisible()
      offered = await own.locator('li code').allTextContents()
      await own.locator('[name=decision][value=approve]').click()
      await own.waitForURL(`${site.url}/callback?*`)
      return new URL(own.url())
    })
    expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual(offered.sort())
    expect((await client.callTool({ name: 'search_knowledge', arguments: { query: 'invoice' } })).isError).toBe(false)
    clients.push(client)
  }
  await own.close()
  expect((await company.records()).map(({ caller }) => caller)).toEqual(Array(3).fill('employee · SDK client'))

  await page.reload()
  await expect(page.getByRole('row', { name: /employee/ })).toHaveCount(3)
  await screenshot(page, 'oauth-access')
  await page.getByRole('button', { name: 'Revoke' }).first().click()
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click()
  await expect(page.getByRole('row', { name: /employee/ })).toHaveCount(2)
  await expect(clients[2].listTools()).rejects.toThrow()
  await clients[0].listTools()

  await page.getByRole('tab', { name: 'Clients registered by hand' }).click()
  await page.getByRole('button', { name: 'Register a client' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('ERP')
  await page.getByRole('textbox', { name: 'Callback' }).fill(`${site.url}/erp\n`)
  await page.getByRole('button', { name: 'Create' }).click()
  const secret = await page.getByTestId('secret').innerText()
  const erp = new OAuthApp(app, await page.getByRole('dialog').locator('pre').innerText(), secret, `${site.url}/erp`)
  expect((await erp.tokensFor(company.admin)).status).toBe(200)
})

for (const locale of ['zh-CN', 'en']) {
  test(`in ${locale}, on a phone, the authorization pages are accessible and belong to one browser`, async ({
    browser,
    app,
    company,
  }) => {
    await enableOAuth(
      company,
      (await company.createKey({ enable: ['create_knowledge_entry', 'send_notification'] })).keyId,
    )
    const { url } = (
      await OAuthApp.register(app, { client_name: 'Claude', redirect_uris: [`${site.url}/callback`] })
    ).link()
    const [first, second] = await Promise.all(
      [1, 2].map(async () => (await browser.newContext({ locale, viewport: phone })).newPage()),
    )

    await first.goto(url)
    await expectAccessible(first)
    await screenshot(first, `oauth-sign-in-${locale}`)
    await second.goto(url)
    await expect(second.locator('h1')).toHaveText(
      locale === 'en' ? 'Authorization request already handled' : '授权请求已被处理',
    )
    await screenshot(second, `oauth-handled-${locale}`)

    await signIn(first, company, 'admin')
    await expect(first.locator('[value=approve]')).toHaveCSS('background-color', 'rgb(52, 81, 209)')
    await expectAccessible(first)
    await screenshot(first, `oauth-consent-${locale}`)
    await first.locator('[name=decision][value=deny]').click()
    await first.waitForURL(`${site.url}/callback?error=access_denied*`)
    await Promise.all([first, second].map((page) => page.context().close()))
  })
}
