import type { Page } from '@playwright/test'
import { expect, expectAccessible, phone, screenshot, test, visit } from '@/e2e/support/browser'
import { KeyClient } from '@/e2e/support/gatehouse'

async function takeSecret(page: Page): Promise<string> {
  const secret = await page.getByTestId('secret').innerText()
  await expect(page.getByTestId('client-config')).toContainText(secret)
  await screenshot(page, 'keys-secret')
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(page.locator('body')).not.toContainText(secret)
  return secret
}

test('what the key page sets is what a client gets, from creation to revocation', async ({ page, app, company }) => {
  await visit(page, app, company.admin, '/keys')
  await page.getByRole('button', { name: 'Create a key' }).click()
  await page.getByLabel('Name', { exact: true }).fill('Laptop')
  await page.getByRole('radio', { name: 'Coding agent' }).check()
  await expect(page.getByLabel('Holder')).toHaveValue(company.admin.memberId)
  await page.getByLabel('Calls a minute').fill('500')
  await expectAccessible(page)
  await screenshot(page, 'keys-create')
  await page.getByRole('button', { name: 'Create', exact: true }).click()
  let client = new KeyClient(app, company.code, await takeSecret(page), '')
  expect(await client.toolNames()).toEqual(expect.arrayContaining(['search_knowledge', 'run_agent', 'workflow_start']))
  expect(await client.toolNames()).not.toContain('query_hs_code')

  await test.step('switches and capabilities', async () => {
    await page.getByRole('button', { name: 'Laptop' }).click()
    await page.getByRole('radiogroup', { name: 'create_knowledge_entry' }).getByLabel('On').click()
    await page.getByRole('radiogroup', { name: 'search_knowledge' }).getByLabel('Off').click()
    await page.getByRole('switch', { name: 'Trade skills' }).click()
    await expect
      .poll(() => client.toolNames())
      .toEqual(expect.arrayContaining(['create_knowledge_entry', 'query_hs_code']))
    await expect.poll(() => client.toolNames()).not.toContain('search_knowledge')
    await expect(page.getByText(`${(await client.toolNames()).length} usable tools`)).toBeVisible()
    await expectAccessible(page)
    await screenshot(page, 'keys-tools')
  })

  await test.step('the tools that a search finds are set at once, and no others', async () => {
    const before = await client.toolNames()
    await page.getByLabel('Find a tool').fill('session')
    await page.getByRole('button', { name: 'Set all' }).click()
    const dialog = page.getByRole('dialog', { name: 'tools at once' })
    await dialog.getByRole('radio', { name: 'On' }).check()
    await expect(dialog).toContainText('will run without approval')
    await dialog.getByRole('radio', { name: 'Off' }).check()
    await dialog.getByRole('button', { name: 'Save' }).click()
    await expect.poll(() => client.toolNames()).toEqual(before.filter((name) => !name.includes('session')))
  })

  await test.step('the status check names the gate that refuses', async () => {
    const setAccess = async () => {
      await page.getByRole('tab', { name: 'Settings' }).click()
      await page.getByRole('switch', { name: 'MCP access' }).click()
      await screenshot(page, 'keys-settings')
      await page.getByRole('button', { name: 'Save' }).click()
      await page.getByRole('tab', { name: 'Status check' }).click()
    }
    await setAccess()
    const failed = page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Failed' }) })
    await expect(failed).toContainText('Switch on MCP access under Settings.')
    await expect(failed).toContainText((await client.rpc('tools/list')).message)
    await expect(page.getByText('Rate: 500 calls a minute')).toBeVisible()
    await expectAccessible(page)
    await screenshot(page, 'keys-check')
    await setAccess()
    await expect(page.getByText('Ready to use')).toBeVisible()
  })

  await test.step('rotating and revoking', async () => {
    const confirm = async (action: string) => {
      await page.getByRole('button', { name: action }).click()
      await page
        .getByRole('dialog', { name: `${action} “Laptop”?` })
        .getByRole('button', { name: action })
        .click()
    }
    await confirm('Rotate')
    const rotated = new KeyClient(app, company.code, await takeSecret(page), '')
    expect((await client.post('tools/list')).status).toBe(401)
    client = rotated
    expect((await client.post('tools/list')).status).toBe(200)
    await confirm('Revoke')
    await expect(page.getByText('Create a new key.')).toBeVisible()
    expect((await client.post('tools/list')).status).toBe(401)
  })

  await page.setViewportSize(phone)
  await visit(page, app, company.admin, `/keys?id=${company.keyId}`, 'zh-CN')
  await expect(page.getByRole('radiogroup', { name: 'search_knowledge' })).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'keys-tools-phone')
})
