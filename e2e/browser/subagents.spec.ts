import { text } from 'node:stream/consumers'
import { expect, expectAccessible, expectNoOverflow, phone, screenshot, test, visit } from '@/e2e/support/browser'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { type Provider, startProvider } from '@/e2e/support/provider'

let provider: Provider
let app: Gatehouse

test.beforeAll(async () => {
  provider = await startProvider(() => 'OK')
  const env = { ...provider.env, GATEHOUSE_OUTBOUND_ALLOW: provider.host }
  app = await Gatehouse.start({ init: ['--locale', 'en', '--sample'], env })
})
test.afterAll(() => Promise.all([app.stop(), provider.close()]))

test('an admin adds a model from a preset, tests it, sees its cost, and edits it without its key', async ({ page }) => {
  await visit(page, app, app.acme.admin, '/models')
  await page.getByRole('button', { name: 'Add model' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Provider').selectOption('deepseek')
  await expect(dialog.getByLabel('Base URL')).toHaveValue('https://api.deepseek.com/v1')
  await dialog.getByLabel('Base URL').fill(provider.baseUrl.openai)
  await dialog.getByLabel('API key').fill('sk-typed-in')
  await dialog.getByLabel('Input price').fill('2')
  await dialog.getByLabel('Output price').fill('8')
  await dialog.getByLabel('Extra request fields').fill('{temperature')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog.getByText('Enter a JSON object')).toBeVisible()
  await dialog.getByLabel('Extra request fields').fill('{"temperature": 0.2}')
  await expectAccessible(page)
  await screenshot(page, 'models-dialog-en')
  await dialog.getByRole('button', { name: 'Save' }).click()

  const row = page.getByRole('table', { name: 'Models' }).getByRole('row', { name: /deepseek-chat/ })
  provider.queue({ status: 402, error: 'Insufficient Balance' })
  await row.getByRole('button', { name: 'Test' }).click()
  await expect(page.getByText('HTTP 402: Insufficient Balance')).toBeVisible()

  await row.getByRole('button', { name: 'Edit' }).click()
  await expect(dialog.getByLabel('API key')).toHaveValue('')
  await dialog.getByLabel('Use by default').check()
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(row.getByText('Default')).toBeVisible()
  await row.getByRole('button', { name: 'Test' }).click()
  await expect(page.getByText('Answered in')).toBeVisible()
  expect(provider.requests.at(-1)).toMatchObject({
    body: { temperature: 0.2 },
    headers: { authorization: 'Bearer sk-typed-in' },
  })
  await expect(page.getByRole('table', { name: 'Usage' }).getByRole('row', { name: /deepseek-chat/ })).toContainText(
    '0.00036',
  )
  await expectAccessible(page)
  await screenshot(page, 'models-en')

  await visit(page, app, app.acme.admin, '/models?by=member', 'zh-CN')
  await screenshot(page, 'models-zh')
  await page.setViewportSize(phone)
  await expectNoOverflow(page)
  await screenshot(page, 'models-phone-zh')
  await page.getByRole('button', { name: '添加模型' }).click()
  await screenshot(page, 'models-dialog-phone-zh')
})

test('a member follows a session live, opens a tool call, downloads the transcript and deletes it', async ({
  page,
}) => {
  const key = await app.acme.createKey({ enable: 'all', memberId: app.acme.admin.memberId })
  const { session_id } = (await key.call('create_session', { system_prompt: 'Answer for the support desk.' })).data
  const calls = [
    { name: 'search_knowledge', arguments: { query: 'refund' } },
    { name: 'read_file', arguments: { file_path: '.env' } },
  ]
  provider.queue({ calls }, 'Refunds take **five days**. <script>document.title = "ran"</script>')
  await key.call('send_message', { session_id, message: 'How long does a refund take?' })
  let release = (_: string) => {}
  const reply = new Promise<string>((resolve) => {
    release = resolve
  })
  provider.respond = () => reply
  const second = key.call('send_message', { session_id, message: 'And by card?' })

  await visit(page, app, app.acme.admin, '/sessions')
  await screenshot(page, 'sessions-en')
  await page.getByRole('button', { name: 'How long does a refund take?' }).click()
  const drawer = page.getByRole('dialog')
  await expect(drawer.getByText('The agent is working')).toBeVisible()
  release('The same by card.')
  await second
  await expect(drawer.getByText('The same by card.')).toBeVisible()
  await expect(drawer.getByText('<script>document.title')).toBeVisible()
  await drawer.locator('summary', { hasText: 'read_file' }).click()
  await expect(drawer.getByText('there is no tool "read_file"')).toBeVisible()
  await expectAccessible(page)
  await screenshot(page, 'session-en')

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    drawer.getByRole('link', { name: 'Download transcript' }).click(),
  ])
  expect(download.suggestedFilename()).toContain(`${session_id}.md`)
  expect(await text(await download.createReadStream())).toContain('The same by card.')

  await visit(page, app, app.acme.admin, `/sessions?id=${session_id}`, 'zh-CN')
  await screenshot(page, 'session-zh')
  await page.getByRole('button', { name: '删除' }).click()
  await page.getByRole('dialog', { name: '删除此会话？' }).getByRole('button', { name: '删除' }).click()
  await expect(page.getByText('还没有会话')).toBeVisible()
})
