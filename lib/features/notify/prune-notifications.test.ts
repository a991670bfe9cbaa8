import { expect, onTestFinished, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { DAY_MS } from '@/lib/core/clock'
import { firstIdAt } from '@/lib/shared/ids'

test('the retention period removes old notifications, but none that waits for a person or is another company’s', async () => {
  const app = await Gatehouse.start()
  onTestFinished(() => app.stop())
  const other = await app.addCompany('other')
  const query = app.installation.query.bind(app.installation)
  const time = "'2026-01-01T00:00:00.000+00:00'"
  async function add(company, name, daysAgo, statuses) {
    const id = firstIdAt('ntf', Date.now() - daysAgo * DAY_MS) + name
    await query(
      `INSERT INTO "Notification" ("companyId", "id", "bizMsgId", "fingerprint", "ownerId", "sender", "source", "content",
       "format", "attachments", "mentionAll", "queuedAtFirst", "createdAt")
       VALUES (?, ?, ?, '', '', '', 'mcp', 'x', 'text', '[]', false, 1, ${time})`,
      [company.id, id, name],
    )
    for (const status of statuses) {
      await query(
        `INSERT INTO "Delivery" ("companyId", "id", "notificationId", "roomId", "roomName", "channel", "status", "position", "dueAt")
         VALUES (?, ?, ?, 'room', 'Room', 'qq', ?, '', ${time})`,
        [company.id, `${name} ${status}`, id, status],
      )
    }
  }
  await add(app.acme, 'old', 31, ['sent', 'failed'])
  await add(app.acme, 'doubted', 31, ['sent', 'unknown'])
  await add(app.acme, 'recent', 29, ['sent'])
  await add(other, 'theirs', 31, ['sent'])
  await app.acme.admin.do('company.update', { callRetentionDays: 30 })
  await app.restart('SIGTERM')

  const left = async (table, column) =>
    (await query(`SELECT "${column}" AS "name" FROM "${table}"`)).map(({ name }) => name).sort()
  await expect.poll(() => left('Notification', 'bizMsgId')).toEqual(['doubted', 'recent', 'theirs'])
  expect(await left('Delivery', 'id')).toEqual(['doubted sent', 'doubted unknown', 'recent sent', 'theirs sent'])
})
