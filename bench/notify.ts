// Rooms, acceptance and delivery through /mcp, for a small company and for one with a long history.
import { setTimeout as sleep } from 'node:timers/promises'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'
import { roomsEnv } from '@/e2e/support/rooms'
import { closeDatabase, openDatabase, sql } from '@/lib/core/db'
import { newId } from '@/lib/shared/ids'
import { load, mcpRequest, timeEach } from './load'

const CONTENT = '您的货物已装船，预计三日后抵港。'.repeat(5)
const FAN_OUT = 20

async function seed(companyId: string, rooms: number, history: number): Promise<string[]> {
  const [{ destination = '' } = {}] = await sql.all<{ destination: string }>('SELECT "destination" FROM "Room"')
  const roomIds = Array.from({ length: rooms }, () => newId('room'))
  const room = { companyId, channel: 'webhook', destination, host: '', instanceId: 'bench', pushState: 'ready' }
  await sql.insert({ table: 'Room', rows: roomIds.map((id, index) => ({ ...room, id, name: `业务群 ${index}` })) })
  const at = new Date()
  const sent = { companyId, roomName: '业务群', channel: 'webhook', status: 'sent', dueAt: at }
  const message = {
    companyId,
    fingerprint: '',
    ownerId: '',
    sender: '',
    source: 'mcp',
    content: CONTENT,
    createdAt: at,
  }
  const plain = { ...message, format: 'text', attachments: '[]', mentionAll: false, queuedAtFirst: 1 }
  for (let done = 0; done < history; done += 10_000) {
    const ids = Array.from({ length: 10_000 }, () => newId('dlv'))
    const roomAt = (index: number): string => roomIds[index % rooms] ?? ''
    await sql.insert(
      { table: 'Notification', rows: ids.map((id) => ({ ...plain, id, bizMsgId: id })) },
      {
        table: 'Delivery',
        rows: ids.map((id, i) => ({ ...sent, id, notificationId: id, position: id, roomId: roomAt(i) })),
      },
    )
  }
  return roomIds
}

async function measure(rooms: number, history: number): Promise<void> {
  let arrived = 0
  let onArrival = (): void => {}
  const receiver = await startLoopback((_, response) => {
    response.end()
    arrived++
    onArrival()
  })
  const app = await Gatehouse.start({ env: roomsEnv })
  try {
    // The seeded rooms copy this one's encrypted address.
    await app.acme.admin.do('rooms.create', { channel: 'webhook', name: 'First', url: receiver.url })
    app.installation.useInThisProcess()
    await openDatabase()
    const roomIds = await seed(app.acme.id, rooms, history)
    await closeDatabase()
    const key = await app.acme.createKey({ enable: ['send_notification'] })
    const send = (targets: string[]): Promise<unknown> =>
      key.call('send_notification', { biz_msg_id: newId('bench'), room_ids: targets, content: CONTENT })
    const repeated = async (name: string, args: object, expect: string) => {
      const options = { requests: [mcpRequest(key, 'tools/call', { name, arguments: args })], expect, connections: 1 }
      await load({ ...options, seconds: 1 })
      const { p50, p95, p99, failures } = await load({ ...options, seconds: 2 })
      if (failures > 0) throw new Error(`${name} failed ${failures} times`)
      return { p50, p95, p99 }
    }

    const before = performance.now()
    const messages = 100
    for (let index = 0; index < messages; index++) await send(roomIds.slice(0, FAN_OUT))
    while (arrived < messages * FAN_OUT) {
      if (performance.now() - before > 60_000) throw new Error(`Only ${arrived} messages arrived`)
      await sleep(5)
    }
    const perSecond = Math.round(arrived / ((performance.now() - before) / 1000))

    const once = { biz_msg_id: 'once', room_ids: roomIds.slice(0, 1), content: CONTENT }
    const sendAndWait = (index: number): Promise<unknown> =>
      Promise.all([
        new Promise<void>((resolve) => {
          onArrival = resolve
        }),
        send([roomIds[index % rooms] ?? '']),
      ])
    console.log(`${rooms} rooms and ${history} past deliveries: ${perSecond} deliveries a second to ${FAN_OUT} rooms`)
    console.table({
      'call to arrival': await timeEach(200, sendAndWait),
      send_notification: await timeEach(200, (index) => send([roomIds[index % rooms] ?? ''])),
      'send_notification, a repeat': await repeated('send_notification', once, 'deliveries'),
      list_notify_rooms: await repeated('list_notify_rooms', {}, 'room_id'),
      'list_notify_rooms, a keyword': await repeated('list_notify_rooms', { keyword: '群 17' }, 'room_id'),
      'console: deliveries': await timeEach(40, () => app.acme.admin.do('deliveries.list')),
      'console: a search with no match': await timeEach(5, () => app.acme.admin.do('deliveries.list', { q: 'absent' })),
    })
  } finally {
    await Promise.all([app.stop(), receiver.close()])
  }
}

/** Takes the number of rooms and of past deliveries. */
export default async function ([rooms = '5000', history = '100000']: string[]): Promise<void> {
  await measure(Number(rooms), Number(history))
}
