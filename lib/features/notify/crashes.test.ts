import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { Gatehouse, KeyClient } from '@/e2e/support/gatehouse'
import { LONG_AGO } from '@/e2e/support/oauth'
import { addRoom, finalReceipt, roomsEnv } from '@/e2e/support/rooms'

let app, key
const query = (...args) => app.installation.query(...args)
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 300 })
// As if the minute of the channel's rate had passed.
async function skipRateWaits() {
  await query('DELETE FROM "RoomPace"')
  await query(`UPDATE "Delivery" SET "dueAt" = ? WHERE "status" = 'queued'`, [LONG_AGO])
}
const drained = () =>
  eventually(async () => {
    await skipRateWaits()
    expect(await query(`SELECT "id" FROM "Delivery" WHERE "status" IN ('queued', 'sending')`)).toEqual([])
  })
const send = (from, id, rooms, content = id) =>
  from.api('/notifications', { biz_msg_id: id, room_ids: rooms.map((room) => room.id), content })

beforeAll(async () => {
  app = await Gatehouse.start({ env: roomsEnv })
  key = await app.acme.createKey({ enable: ['send_notification'] })
})
afterAll(() => app.stop())

// First, because a restore waits until killed processes no longer count as running.
test('a restored backup sends nothing that was waiting in it', async () => {
  const room = await addRoom(app.acme)
  room.faults.push({ status: 429, retryAfter: 300 })
  await send(key, 'backed-up', [room])
  await eventually(async () =>
    expect((await key.api('/notifications/backed-up')).data.deliveries[0].error).toContain('429'),
  )
  await app.server.stop('SIGTERM')
  await app.installation.cli('backup', 'copy.backup')
  await app.installation.cli('restore', 'copy.backup', '--force')
  await app.restart()
  expect((await finalReceipt(key, 'backed-up')).deliveries).toMatchObject([
    { status: 'unknown', error: expect.stringContaining('备份') },
  ])
  expect(room.messages).toEqual([])
}, 90_000)

test('after kill -9 at any point, only what was in flight is unknown and nothing arrives twice', async () => {
  const rooms = await Promise.all(['webhook', 'webhook', 'webhook', 'qq', 'qq'].map((one) => addRoom(app.acme, one)))
  const inFlight = new Set()
  const acknowledged = []
  // Two parts on QQ, so that a crash can also fall between them.
  const contentOf = (id) => `<${id}/1>${'x'.repeat(4000)}\n<${id}/2>${'y'.repeat(200)}`
  const kills = Number(process.env.KILLS ?? 4)

  for (const [round, arrivals] of (
    await fc.sample(fc.integer({ min: 1, max: 15 }), { seed: 7, numRuns: kills })
  ).entries()) {
    const arrived = () => rooms.reduce((sum, room) => sum + room.messages.length, 0)
    const target = arrived() + arrivals
    const ids = Array.from({ length: 5 }, (_, index) => `k${round}-${index}`)
    const submissions = ids.map((id) =>
      send(key, id, rooms, contentOf(id)).then(
        () => acknowledged.push(id),
        () => {},
      ),
    )
    while (arrived() < target) await sleep(1)
    await app.server.stop('SIGKILL')
    await Promise.all([...submissions, sleep(200)])

    const sending = await query(`SELECT "id", "roomId" FROM "Delivery" WHERE "status" = 'sending'`)
    expect(new Set(sending.map(({ roomId }) => roomId)).size).toBe(sending.length)
    for (const { id } of sending) inFlight.add(id)
    // As if the dead process's claims had lapsed.
    await query('UPDATE "Delivery" SET "dueAt" = ?', [LONG_AGO])
    await app.restart()
  }
  await drained()

  const rows = await query(
    `SELECT d.*, n."bizMsgId" FROM "Delivery" d JOIN "Notification" n ON n."id" = d."notificationId" WHERE n."bizMsgId" LIKE 'k%'`,
  )
  expect(inFlight.size).toBeGreaterThan(0)
  expect(new Set(rows.filter(({ status }) => status !== 'sent').map(({ id, status }) => `${id} ${status}`))).toEqual(
    new Set([...inFlight].map((id) => `${id} unknown`)),
  )
  for (const room of rooms) {
    const own = rows.filter(({ roomId }) => roomId === room.id)
    const seen = room
      .texts()
      .join('')
      .match(/(?<=<)[^>]+/g)
    expect(new Set(seen).size).toBe(seen.length)
    expect(own.map(({ bizMsgId }) => bizMsgId)).toEqual(expect.arrayContaining(acknowledged))
    const confirmed = own.filter(({ status }) => status === 'sent')
    expect(seen).toEqual(expect.arrayContaining(confirmed.flatMap(({ bizMsgId: id }) => [`${id}/1`, `${id}/2`])))
  }
}, 240_000)

test('two replicas send each message once and in order, and one takes over when the other dies', async () => {
  const rooms = [await addRoom(app.acme), await addRoom(app.acme)]
  const replica = await app.installation.serve()
  const keys = [key, new KeyClient({ installation: app.installation, url: replica.url }, 'acme', key.key, key.keyId)]
  const ids = Array.from({ length: 40 }, (_, index) => `r${index}`)
  for (const [index, id] of ids.entries()) await send(keys[index % 2], id, rooms)
  await drained()
  for (const room of rooms) expect(room.texts()).toEqual(ids)

  await replica.stop('SIGTERM')
  const room = await addRoom(app.acme, 'wework')
  room.faults.push('hang')
  await send(key, 'hung', [room])
  await send(key, 'next', [room])
  await eventually(() => expect(room.messages).toHaveLength(1))
  await app.installation.serve({}, replica.port)
  await app.server.stop('SIGKILL')
  expect((await finalReceipt(keys[1], 'next')).summary.sent).toBe(1)
  expect((await finalReceipt(keys[1], 'hung')).summary.unknown).toBe(1)
  expect(room.texts()).toEqual(['hung', 'next'])
}, 120_000)
