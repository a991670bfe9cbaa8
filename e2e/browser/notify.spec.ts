import { expect, expectAccessible, phone, screenshot, test, visit } from '@/e2e/support/browser'
import { startChatService } from '@/e2e/support/chat-services'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { addRoom, finalReceipt, roomsEnv } from '@/e2e/support/rooms'

let app: Gatehouse
test.beforeAll(async () => {
  app = await Gatehouse.start({ env: roomsEnv, init: ['--sample'] })
})
test.afterAll(() => app.stop())

test('an admin adds a room, sees why its test fails, corrects it and names the customer', async ({ page }) => {
  const service = await startChatService('feishu')
  await visit(page, app, app.acme.admin, '/rooms')
  await page.getByRole('button', { name: 'Add room' }).click()
  const form = page.getByRole('dialog', { name: 'Add room' })
  await expect(form).toContainText('cannot join external groups')
  await form.getByLabel('Name').fill('East shipments')
  await form.getByLabel('Channel').selectOption('feishu')
  await form.getByLabel('Webhook address').fill('robot')
  await form.getByLabel('Signing secret').fill('wrong')
  await form.getByLabel('Customer code').fill('east')
  await form.getByRole('button', { name: 'Save' }).click()
  await expect(form.getByRole('alert')).toContainText('http://')
  await expectAccessible(page)
  await screenshot(page, 'room-form-en')
  await form.getByLabel('Webhook address').fill(service.room.url)
  await form.getByRole('button', { name: 'Save' }).click()

  const drawer = page.getByRole('dialog', { name: 'East shipments' })
  await drawer.getByRole('button', { name: 'Send test message' }).click()
  await expect(drawer).toContainText('Nothing is sent to this room')
  await expect(drawer).toContainText('19021')
  await expectAccessible(page)
  await screenshot(page, 'room-blocked-en')
  await drawer.getByRole('button', { name: 'Edit' }).click()
  await page.getByLabel('Signing secret').fill(service.room.secret!)
  await page.getByRole('button', { name: 'Save' }).click()
  await drawer.getByRole('button', { name: 'Send test message' }).click()
  await expect(drawer).toContainText('The channel accepted the test message')
  await expect(drawer.getByText('Ready')).toBeVisible()
  expect(service.messages).toHaveLength(1)
  await service.close()

  await visit(page, app, app.acme.admin, '/rooms?tab=customers', 'zh-CN')
  await page.getByRole('button', { name: '重命名 EAST' }).click()
  await page.getByRole('dialog').getByLabel('名称').fill('华东贸易')
  await page.getByRole('button', { name: '保存' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expectAccessible(page)
  await screenshot(page, 'customers-zh')
  await page.getByRole('row', { name: 'EAST' }).getByRole('link').click()
  await expect(page.getByRole('row', { name: 'East shipments' })).toContainText('华东贸易 (EAST)')
  await expect(page.getByRole('row')).toHaveCount(2)
  await screenshot(page, 'rooms-zh')
})

test('a webhook room shows its new secret once, and can be deleted', async ({ page }) => {
  const service = await startChatService('webhook')
  await visit(page, app, app.acme.admin, '/rooms')
  await page.getByRole('button', { name: 'Add room' }).click()
  const form = page.getByRole('dialog')
  await form.getByLabel('Name').fill('Bridge')
  await form.getByLabel('Channel').selectOption('webhook')
  await form.getByLabel('Webhook address').fill(service.room.url)
  await form.getByLabel('Only our own staff').check()
  await form.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText(/^whsec_/)).toBeVisible()
  await page.getByRole('button', { name: 'Done' }).click()
  await expect(page.getByRole('dialog', { name: 'Bridge' })).toContainText('Internal')
  await expect(page.getByText(/^whsec_/)).toHaveCount(0)
  await page.getByRole('button', { name: 'Delete' }).click()
  await page.getByRole('dialog', { name: 'Delete “Bridge”?' }).getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('Bridge')).toHaveCount(0)
  await service.close()
})

test('a delivery whose answer was lost is shown in doubt, and resent after a warning', async ({ page }) => {
  const room = await addRoom(app.acme, 'wework', { name: '远洋业务群' })
  const other = await addRoom(app.acme, 'qq', { name: '操作部' })
  const key = await app.acme.createKey({ enable: ['send_notification'] })
  room.faults.push('drop')
  const content = '**已开船** <img src=x onerror=alert(1)>'
  await key.call('send_notification', {
    biz_msg_id: 'JOB-1',
    room_ids: [room.id, other.id],
    content,
    format: 'markdown',
  })
  await finalReceipt(key, 'JOB-1')
  await visit(page, app, app.acme.admin, '/deliveries')
  await screenshot(page, 'deliveries-en')

  await visit(page, app, app.acme.admin, '/deliveries', 'zh-CN')
  await page.getByRole('button', { name: '查看', exact: true }).click()
  await expect(page.getByRole('row')).toHaveCount(2)
  await page.getByRole('button', { name: '已开船' }).click()
  const drawer = page.getByRole('dialog', { name: '远洋业务群', exact: true })
  await expect(drawer).toContainText('<img src=x')
  await expectAccessible(page)
  await screenshot(page, 'delivery-zh')
  await page.setViewportSize(phone)
  await drawer.getByRole('button', { name: '重发' }).click()
  const warning = page.getByRole('dialog', { name: '重发到' })
  await expect(warning).toContainText('出现两次')
  await warning.getByRole('button', { name: '重发' }).click()
  await expect(drawer).toContainText('送达时间')
  expect(room.texts()).toEqual([content, content])
})
