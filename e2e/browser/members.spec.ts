import fs from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, screenshot, test, visit } from '@/e2e/support/browser'
import { ConsoleUser, Gatehouse, KeyClient } from '@/e2e/support/gatehouse'
import { connectMember, enableOAuth } from '@/e2e/support/oauth'

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click()
const type = (page: Page, label: string, text: string) => page.getByLabel(label, { exact: true }).last().fill(text)

async function choosePassword(page: Page, password: string): Promise<void> {
  await type(page, 'New password', password)
  await type(page, 'New password again', password)
  await page.keyboard.press('Enter')
}

test('a member is invited into a new role, makes a key, changes their password, and it is all in the audit log', async ({
  page,
  app,
  company,
}) => {
  await enableOAuth(company)
  await company.admin.do('knowledge.saveCategory', { name: 'Sales' })
  await visit(page, app, company.admin, '/roles')
  await press(page, 'New role')
  await type(page, 'Name', 'Developers')
  for (const label of ['Make their own keys', 'Approvals', 'Read only some knowledge categories', 'Sales'])
    await page.getByRole('checkbox', { name: label }).check()
  await expectAccessible(page)
  await screenshot(page, 'role-dialog')
  await press(page, 'Save')
  await expect(page.getByRole('row', { name: /Developers/ })).toContainText(
    /own AI clients.*own keys.*Approvals.*Some categories/,
  )

  await page.getByRole('link', { name: 'Members' }).click()
  await press(page, 'Invite a member')
  await type(page, 'Name', 'New Colleague')
  await type(page, 'User name', 'colleague')
  await page.getByRole('dialog').getByLabel('Role').selectOption('Developers')
  await press(page, 'Make the link')
  await press(page, 'Done')
  await press(page, 'Download their links')
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')])
  const link = /http\S+/.exec(fs.readFileSync(await download.path(), 'utf8'))?.[0]
  await press(page, 'New Colleague')
  await screenshot(page, 'member-drawer')

  await page.goto(link)
  await expect(page.getByRole('definition').first()).toHaveText(company.code)
  await expectAccessible(page)
  await screenshot(page, 'invitation')
  await choosePassword(page, 'the first password')
  await expect(page.getByText('user name colleague')).toBeVisible()

  const session = (await page.context().cookies()).find(({ name }) => name === 'gatehouse.session')
  const connected = await connectMember(app, company, new ConsoleUser(app, '', '', `${session.name}=${session.value}`))
  await connected.call('search_knowledge', { query: 'price' })
  await page.reload()
  await expect(page.getByRole('row', { name: /Test client/ })).toBeVisible()
  await screenshot(page, 'own-page')
  await page.getByRole('tab', { name: 'My calls' }).click()
  await expect(page.getByRole('row', { name: /search_knowledge/ })).toBeVisible()
  await page.getByRole('tab', { name: 'Personal keys' }).click()
  await press(page, 'New key')
  await type(page, 'Name', 'Laptop')
  await press(page, 'Create')
  const key = new KeyClient(app, company.code, await page.getByTestId('secret').innerText(), '')
  expect(await key.toolNames()).toEqual(['search_knowledge'])
  await screenshot(page, 'own-key')
  await press(page, 'Done')

  await press(page, 'Change password')
  await type(page, 'Current password', 'the first password')
  await choosePassword(page, 'the second password')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.getByRole('tab', { name: 'AI clients' }).click()
  await expect(page.getByText('You have not connected a client yet')).toBeVisible()
  expect((await connected.post('ping')).status).toBe(401)

  await visit(page, app, company.admin, '/audit?q=colleague')
  for (const action of [
    'Members · created',
    'Sign-in · succeeded',
    'OAuth · allowed a client',
    'Own account · changed the password',
  ]) {
    await expect(page.getByRole('cell', { name: action }).first()).toBeVisible()
  }
  await screenshot(page, 'audit')
})

test('the operator makes a plan and a company, grants it points and an address, and takes a skill offline', async ({
  page,
}) => {
  const app = await Gatehouse.start({ init: ['--locale', 'en', '--sample'] })
  try {
    const { admin } = app.acme
    await visit(page, app, admin, '/operator/plans')
    await press(page, 'New plan')
    await type(page, 'Name', 'trial')
    await type(page, 'Points a month', '10')
    await press(page, 'Save')
    await expect(page.getByRole('row', { name: /trial/ })).toBeVisible()

    await page.getByRole('link', { name: 'Companies' }).click()
    await expect(page.getByRole('row', { name: /acme/ })).toBeVisible()
    await press(page, 'New company')
    await type(page, 'Name', 'Beta Freight')
    await type(page, 'Company code', 'beta')
    await page.getByRole('dialog').getByLabel('Plan').selectOption('trial')
    await press(page, 'Create')
    await expect(page.getByTestId('secret')).toContainText('/invite?company=beta#')
    await press(page, 'Done')
    await press(page, 'Beta Freight')
    await press(page, 'Extra allowance')
    await page.getByRole('spinbutton', { name: 'Skill points' }).fill('5')
    await press(page, 'Save')
    await expect(page.getByRole('dialog').getByText('0 / 15')).toBeVisible()
    await screenshot(page, 'company-drawer')
    await page.getByRole('tab', { name: 'Plan' }).click()
    await type(page, 'Last day of the plan', '2099-06-30')
    await press(page, 'Save')
    await page.getByRole('tab', { name: 'Access to this server' }).click()
    await type(page, 'Private addresses for its admins', ' erp.internal:8080 \n')
    await press(page, 'Save')
    await expectAccessible(page)
    const id = new URL(page.url()).searchParams.get('id')
    await expect
      .poll(() => admin.do('operator.getCompany', { id }))
      .toMatchObject({
        outboundAllow: ['erp.internal:8080'],
        planExpiresAt: expect.stringMatching(/^2099-0(6-30|7-01)/),
      })

    await visit(page, app, admin, '/operator/skills')
    await page
      .getByRole('row', { name: /query_hs_code/ })
      .getByRole('switch')
      .click()
    await expect.poll(() => app.acme.toolNames()).not.toContain('query_hs_code')

    await page.getByRole('link', { name: 'Settings' }).click()
    await type(page, 'Days to keep call records', '30')
    await expect(page.getByText('older than 30 days are deleted for good')).toBeVisible()
    await press(page, 'Save')
    await press(page, 'Remove sample data')
    await press(page, 'Delete')
    await expect(page.getByRole('button', { name: 'Add sample data' })).toBeVisible()
    expect((await admin.do('company.get')).callRetentionDays).toBe(30)
    await screenshot(page, 'settings')
    await page.goto('about:blank')
  } finally {
    await app.stop()
  }
})
