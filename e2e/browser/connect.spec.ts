import { expect, expectAccessible, screenshot, test, visit } from '@/e2e/support/browser'

test('a pasted key fills the configuration without leaving the browser, and copying works on plain HTTP', async ({
  page,
  app,
}) => {
  const sent: string[] = []
  page.on('request', (request) => sent.push(request.url() + request.postData()))
  // Browsers offer the clipboard API only on HTTPS and localhost.
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }))
  await visit(page, app, app.acme.admin, '/connect')
  const config = page.getByTestId('client-config')

  await page.getByRole('button', { name: 'ChatGPT' }).click()
  await expect(config.getByText(`${app.url}/mcp`, { exact: true })).toBeVisible()
  await expect(page.getByText('OAuth access is off')).toBeVisible()
  await expect(page.getByText(`cannot reach ${app.url}`)).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'connect-oauth')

  const field = page.getByLabel('Key to fill in')
  await field.fill(app.acme.key.slice(0, -1))
  await expect(page.getByText('A key is sk- followed by 48 hex digits')).toBeVisible()
  await field.fill(` Bearer ${app.acme.key} `)
  await page.getByRole('button', { name: 'Codex' }).click()
  await config.getByRole('button', { name: 'Copy' }).click()
  await field.fill('')
  await field.press('ControlOrMeta+v')
  await expect(field).toHaveValue(
    new RegExp(`^\\[mcp_servers.gatehouse\\].*customer_code=acme.*Bearer ${app.acme.key}`),
  )
  expect(sent.join()).not.toContain(app.acme.key.slice(0, -1))
})
