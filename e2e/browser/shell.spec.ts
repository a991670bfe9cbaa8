import { expect, expectAccessible, screenshot, test, visit } from '@/e2e/support/browser'
import { PASSWORD } from '@/e2e/support/gatehouse'

test('a visitor signs in, returns to the page that they asked for, and signing out ends the session', async ({
  page,
  app,
}) => {
  await page.goto(`${app.url}/calls?status=success`)
  await page.getByLabel('Company code').fill('ACME')
  await page.getByLabel('User name').fill('admin')
  await page.getByLabel('Password').fill('not the password')
  await page.keyboard.press('Enter')
  await expect(page.getByText('user name or password is wrong')).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'sign-in')
  await page.getByLabel('Password').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(`${app.url}/calls?status=success`)

  await page.getByRole('button', { name: 'Account' }).click()
  await page.getByRole('menuitemradio', { name: 'Dark' }).click()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 17, 19)')
  await page.getByRole('button', { name: 'Account' }).click()
  await page.getByRole('menuitemradio', { name: '简体中文' }).click()
  await expect(page).toHaveTitle('调用记录 · Gatehouse')

  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ')
  const sessionStatus = async () => (await fetch(`${app.url}/api/console/session.get`, { headers: { cookie } })).status
  expect(await sessionStatus()).toBe(200)
  await page.getByRole('button', { name: '账号' }).click()
  await page.getByRole('menuitem', { name: '退出登录' }).click()
  await expect(page.getByLabel('企业代码')).toHaveValue('acme')
  expect(await sessionStatus()).toBe(401)
})

test('the menu shows only what a member may use', async ({ page, app, company }) => {
  const member = await company.addMember('reader', ['knowledge'])
  await visit(page, app, member, '/')
  await expect(page).toHaveURL(`${app.url}/me`)
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Knowledge base',
    'Agents',
    'Chat',
    'My account',
  ])
  await page.goto(`${app.url}/keys`)
  await expect(page.getByText('You have no access to this page')).toBeVisible()
})

test('an approver sees from any page that a call is waiting', async ({ page, app, company }) => {
  const key = await company.createKey({ switches: { search_knowledge: 'ask' } })
  const held = key.call('search_knowledge', { query: 'held' })
  await expect.poll(async () => (await company.admin.do('approvals.list')).total).toBe(1)
  await visit(page, app, company.admin, '/connect')
  await expect(page.getByRole('link', { name: 'Approvals 1 waiting' })).toBeVisible()
  const [{ id }] = (await company.admin.do('approvals.list')).items
  await company.admin.do('approvals.decide', { id, approve: true })
  expect((await held).isError).toBe(false)
})

test('a member of a suspended company is told so, and can sign out', async ({ page, app, company }) => {
  await app.acme.admin.do('operator.updateCompany', { id: company.id, suspended: true })
  await visit(page, app, company.admin, '/keys')
  await expect(page.getByRole('main')).toContainText('suspended')
  await page.getByRole('button', { name: 'Sign out' }).click()
  await expect(page.getByLabel('Company code')).toBeVisible()
})
