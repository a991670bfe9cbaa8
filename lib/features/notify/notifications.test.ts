import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startChatService } from '@/e2e/support/chat-services'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'
import { connectMember, enableOAuth } from '@/e2e/support/oauth'
import { addRoom, finalReceipt, roomsEnv } from '@/e2e/support/rooms'
import { channelKinds } from './schema'

let app, acme, key, files
let ids = 0
const newKey = (settings = {}) => acme.createKey({ enable: ['send_notification'], ...settings })
const send = (room, more = {}, from = key) =>
  from.call('send_notification', { biz_msg_id: `m-${++ids}`, room_ids: [room.id], content: '船已开', ...more })
const deliver = async (room, more) => (await finalReceipt(key, (await send(room, more)).data.biz_msg_id)).deliveries[0]
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 50 })
const stateOf = async (room) => (await key.call('list_notify_rooms', { keyword: room.id })).data.items[0].push_state

beforeAll(async () => {
  files = await startLoopback((_, response) => response.end('%PDF-1.7 bill of lading'))
  app = await Gatehouse.start({ env: { ...roomsEnv, GATEHOUSE_FETCH_ALLOW: files.host } })
  acme = app.acme
  key = await newKey()
})
afterAll(() => Promise.all([app.stop(), files.close()]))

describe('sending', () => {
  test('is off until switched on, for the open API too', async () => {
    const room = await addRoom(acme)
    expect(await send(room, {}, acme)).toMatchObject({ isError: true, text: '该工具已关闭' })
    const body = { biz_msg_id: 'off', room_ids: [room.id], content: 'x' }
    expect(await acme.api('/notifications', body)).toMatchObject({ status: 403, code: 'tool_unavailable' })
    expect(await key.toolNames()).not.toContain('get_notification')
  })

  test('reaches every room of a customer once, on all five channels, with its attachment', async () => {
    const rooms = await Promise.all(channelKinds.map((channel) => addRoom(acme, channel, { customerCode: 'five' })))
    const content = '您的货物已装船，预计三日后抵港。'.repeat(120)
    const attachments = [{ url: `${files.url}/%E6%8F%90%E5%8D%95.pdf` }]
    const { data } = await send(rooms[0], {
      biz_msg_id: '订单/7 开船',
      company_codes: ['ｆｉｖｅ'],
      content,
      attachments,
    })
    expect(data).toMatchObject({ duplicate: false, source: 'mcp', summary: { total: 5, queued: 5 } })

    expect((await finalReceipt(key, '订单/7 开船')).summary).toMatchObject({ total: 5, sent: 5 })
    const [wework, ...others] = rooms
    expect(wework.texts().join('')).toBe(content)
    expect(wework.messages.at(-1).file).toEqual({ name: '提单.pdf', size: 23 })
    for (const room of others) {
      expect(room.texts().join('').split(content)).toEqual(['', expect.stringContaining(attachments[0].url)])
    }
    expect(rooms.flatMap((room) => room.violations)).toEqual([])
    expect(await stateOf(wework)).toBe('ready')
  })

  test('refuses the whole notification for one bad target or attachment, and keeps its id free', async () => {
    const room = await addRoom(acme, 'wework')
    const visits = vi.fn()
    const unlisted = await startLoopback(visits)
    onTestFinished(unlisted.close)
    const cases = [
      [{ room_ids: [] }, 'room_ids 与 company_codes 至少提供一个'],
      [{ room_ids: [room.id, 'room_x'] }, '群不存在或不可用：「room_x」'],
      [{ company_codes: ['nobody'] }, '客户「NOBODY」不存在'],
      [{ attachments: [{ name: 'a.pdf', base64: 'AAAA' }] }, 'MCP 不支持 base64 附件，请改用 url'],
      [{ attachments: [{ url: `data:text/plain;base64,${'A'.repeat(9000)}` }] }, 'MCP 不支持 base64 附件，请改用 url'],
      [{ attachments: [{ url: 'report.pdf' }] }, 'http://'],
      [{ attachments: [{ url: `${unlisted.url}/a.pdf` }] }, 'GATEHOUSE_FETCH_ALLOW'],
      [{ attachments: [{ url: `http://localhost:${unlisted.port}/a.pdf` }] }, 'GATEHOUSE_FETCH_ALLOW'],
    ]
    for (const [change, cause] of cases) {
      const result = await send(room, { biz_msg_id: 'refused', ...change })
      expect(result).toMatchObject({ isError: true, text: expect.stringContaining(cause) })
    }
    expect((await deliver(room, { biz_msg_id: 'refused' })).status).toBe('sent')
    expect(room.texts()).toEqual(['船已开'])
    expect(visits).not.toHaveBeenCalled()
    const records = JSON.stringify(await acme.records())
    expect([records.includes(`${unlisted.url}/***`), records.includes('/a.pdf')]).toEqual([true, false])
  })

  test("attaches this server's own document link, though its address is private", async () => {
    const own = await Gatehouse.start({ env: roomsEnv, init: ['--sample'] })
    onTestFinished(() => own.stop())
    const sender = await own.acme.createKey({ enable: ['send_notification', 'get_likeyun_documents'] })
    const room = await addRoom(own.acme, 'wework', { customerCode: 'SAMPLE-A' })
    const found = await sender.call('get_likeyun_documents', {
      order_no: 'SAMPLE-001',
      doc_type: '提单',
      room_id: room.id,
    })
    const [url] = JSON.stringify(found.data).match(/http[^"]+\/documents\/[^"]+/)
    await send(room, { biz_msg_id: 'own', attachments: [{ url, name: '提单.pdf' }, { url }] }, sender)
    await finalReceipt(sender, 'own')
    expect(room.messages[1].file).toEqual({ name: '提单.pdf', size: (await (await fetch(url)).blob()).size })
    expect(room.messages[2].file.name).toBe('SAMPLE-HBL-001.txt')
    const elsewhere = await send(room, { attachments: [{ url: `${own.url}/documents/../healthz` }] }, sender)
    expect(elsewhere.text).toContain('已拒绝访问')
  })

  test('does not follow an attachment to an unlisted server', async () => {
    const visits = vi.fn()
    const unlisted = await startLoopback(visits)
    onTestFinished(unlisted.close)
    files.server.prependOnceListener('request', (_, response) => {
      response.statusCode = 302
      response.setHeader('location', unlisted.url)
    })
    const room = await addRoom(acme, 'wework')
    const delivery = await deliver(room, { attachments: [{ url: `${files.url}/moved.pdf` }] })
    expect(delivery).toMatchObject({ status: 'failed', error: expect.stringContaining('已拒绝访问') })
    expect(visits).not.toHaveBeenCalled()
    expect(room.messages).toEqual([])
  })
})

describe('a repeated biz_msg_id', () => {
  test('makes one delivery from fifty concurrent submissions', async () => {
    const room = await addRoom(acme, 'wework')
    const body = { biz_msg_id: 'fifty', room_ids: [room.id], content: '只发一次' }
    const submit = (_, index) => (index % 2 ? key.api('/notifications', body) : key.call('send_notification', body))
    const replies = await Promise.all(Array.from({ length: 50 }, submit))
    expect(replies.filter(({ data }) => !data.duplicate)).toHaveLength(1)
    expect(new Set(replies.map(({ data }) => data.deliveries[0].delivery_id)).size).toBe(1)
    await finalReceipt(key, 'fifty')
    expect(room.texts()).toEqual(['只发一次'])
    const { data } = await key.call('send_notification', body)
    expect(data).toMatchObject({ summary: { queued: 1, sent: 0 }, deliveries: [{ status: 'sent' }] })
    expect(data.content_differs).toBeUndefined()
  })

  test('with other content, recipients or caller is not sent, and shows nothing of the first', async () => {
    const [room, other, stranger] = [await addRoom(acme), await addRoom(acme), await newKey()]
    await deliver(room, { biz_msg_id: 'msg-001' })
    for (const [target, change, from] of [
      [room, { content: '别的' }, key],
      [other, {}, key],
      [room, {}, stranger],
    ]) {
      const result = await send(target, { biz_msg_id: 'msg-001', ...change }, from)
      expect(result.text).toMatch(/^未发送.*新的 biz_msg_id/)
      expect(result.data).toMatchObject({ duplicate: true, content_differs: true, deliveries: [] })
      expect(JSON.stringify(result)).not.toContain(room.id)
    }
    expect((await stranger.api('/notifications/msg-001')).status).toBe(404)
    expect([room.texts(), other.texts()]).toEqual([['船已开'], []])
  })
})

describe('the worker', () => {
  test('retries a rate error inside HTTP 200 without repeating a part or overtaking', async () => {
    const room = await addRoom(acme, 'wework')
    room.faults.push(undefined, { code: 45009 })
    const long = '甲'.repeat(682) + '乙'.repeat(100)
    await send(room, { content: long })
    await deliver(room, { content: '丙' })
    expect(room.texts()).toEqual(['甲'.repeat(682), '乙'.repeat(100), '丙'])
  })

  test('stops at 20 WeCom messages a minute, parts included, without holding up other rooms', async () => {
    const [room, other] = [await addRoom(acme, 'wework'), await addRoom(acme)]
    await deliver(room)
    const { data } = await send(room, { content: '船'.repeat(682 * 21) })
    const waiting = () => acme.admin.do('deliveries.get', { id: data.deliveries[0].delivery_id })
    await eventually(async () => expect((await waiting()).waitsUntil).not.toBeNull())
    expect(await waiting()).toMatchObject({ status: 'queued', partsSent: 19, partsTotal: 21 })
    expect(Date.parse((await waiting()).waitsUntil) - room.messages[0].at).toBeGreaterThan(60_000)
    expect([room.messages.length, room.violations]).toEqual([20, []])
    expect((await deliver(other)).status).toBe('sent')
  })

  test('leaves a lost answer unknown until a person resends it, from the part in doubt', async () => {
    const room = await addRoom(acme, 'wework')
    room.faults.push(undefined, 'drop')
    const [first, second, third] = ['一', '二', '三'].map((character) => character.repeat(682))
    const lost = await deliver(room, { biz_msg_id: 'lost', content: first + second + third })
    expect(lost).toMatchObject({ status: 'unknown', parts_sent: 1, parts_total: 3 })
    await deliver(room, { content: '后一条' })

    const resend = () => acme.admin.attempt('deliveries.resend', { id: lost.delivery_id })
    const replies = await Promise.all([resend(), resend(), resend()])
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409])
    expect((await finalReceipt(key, 'lost')).summary.sent).toBe(1)
    expect(room.texts()).toEqual([first, second, '后一条', second, third])
  })

  test('sends only the later parts once a person has seen the one in doubt', async () => {
    const room = await addRoom(acme, 'wework')
    room.faults.push('drop')
    const content = `${'一'.repeat(682)}二`
    await acme.admin.do('deliveries.confirm', {
      id: (await deliver(room, { biz_msg_id: 'seen', content })).delivery_id,
    })
    expect((await finalReceipt(key, 'seen')).summary.sent).toBe(1)
    expect(room.texts().join('')).toBe(content)
  })

  test('blocks a room whose robot is gone, until a test message gets through', async () => {
    const [room, other] = [await addRoom(acme, 'wework'), await addRoom(acme)]
    room.faults.push({ code: 40058 }, { code: 93000 })
    expect(await deliver(room)).toMatchObject({ status: 'failed', error: expect.stringContaining('40058') })
    expect(await stateOf(room)).toBe('unknown')
    await deliver(room)
    expect(await stateOf(room)).toBe('blocked')
    expect((await send(room)).text).toContain('目标群均已受阻')
    expect((await send(room, { room_ids: [room.id, other.id] })).data.summary).toMatchObject({ queued: 1, failed: 1 })

    await acme.admin.do('rooms.test', { id: room.id })
    await eventually(async () => expect(await stateOf(room)).toBe('ready'))
    expect(room.texts()).toEqual([expect.stringContaining('测试消息')])
  })

  test("never gives a room's new customer what was queued for its old one", async () => {
    const room = await addRoom(acme, 'webhook', { customerCode: 'OLD' })
    room.faults.push({ status: 429, retryAfter: 300 })
    const { data } = await send(room)
    await eventually(async () =>
      expect((await acme.admin.do('deliveries.list', { roomId: room.id })).items[0].retries).toBe(1),
    )
    await acme.admin.do('rooms.update', { id: room.id, customerCode: 'NEW' })
    const [delivery] = (await finalReceipt(key, data.biz_msg_id)).deliveries
    expect(delivery).toMatchObject({ status: 'failed', error: expect.stringContaining('客户已变更') })
    expect((await acme.admin.attempt('deliveries.resend', { id: delivery.delivery_id })).status).toBe(409)
    expect(room.messages).toEqual([])
  })
})

describe('rooms', () => {
  test("a key bound to a customer sees and reaches only that customer's", async () => {
    const mine = await addRoom(acme, 'webhook', { customerCode: 'MINE' })
    const others = [
      await addRoom(acme, 'webhook', { customerCode: 'THEIRS' }),
      await addRoom(acme, 'qq', { internal: true }),
    ]
    const bound = await newKey({ customerCode: 'mine' })
    expect(await bound.api('/rooms?page=1&limit=10')).toMatchObject({
      data: { items: [{ room_id: mine.id, company_code: 'MINE' }] },
      meta: { total: 1 },
    })
    const missing = (await send({ id: 'ID' }, {}, bound)).text
    for (const room of others) expect((await send(room, {}, bound)).text).toBe(missing.replace('ID', room.id))
    expect((await send(mine, { company_codes: ['THEIRS'] }, bound)).isError).toBe(true)
    await send(mine, { biz_msg_id: 'bound' }, bound)
    expect((await finalReceipt(bound, 'bound')).summary.sent).toBe(1)

    await acme.admin.do('keys.update', { id: bound.keyId, customerCode: 'THEIRS' })
    expect((await bound.api('/notifications/bound')).status).toBe(404)
  })

  test('the address and secret are never shown or stored in the clear, and the secret stays with its origin', async () => {
    const room = await addRoom(acme, 'dingtalk')
    await deliver(room)
    const tables = ['Room', 'AuditEvent', 'Call', 'Delivery'].map((table) =>
      app.installation.query(`SELECT * FROM "${table}"`),
    )
    const everything = [await acme.admin.do('rooms.list'), await Promise.all(tables), app.server.output()]
    expect(JSON.stringify(everything)).not.toMatch(/robot-token|SEC-signing/)

    await acme.admin.do('rooms.update', { id: room.id, url: `${room.room.url}&v=2` })
    expect((await deliver(room)).status).toBe('sent')
    const elsewhere = await startChatService('dingtalk')
    onTestFinished(elsewhere.close)
    await acme.admin.do('rooms.update', { id: room.id, url: elsewhere.room.url })
    expect(await deliver(room)).toMatchObject({ status: 'failed', error: expect.stringContaining('310000') })
  })

  test('under OAuth both tools need the Partners or API settings permission', async () => {
    const room = await addRoom(acme)
    await enableOAuth(acme, key.keyId)
    for (const permission of ['partners', 'api', 'bots.wework']) {
      const member = await connectMember(app, acme, await acme.addMember(permission, ['mcp.personal', permission]))
      const allowed = permission !== 'bots.wework'
      const listed = (await member.toolNames()).filter((name) => name.includes('notif'))
      expect(listed).toEqual(allowed ? ['list_notify_rooms', 'send_notification'] : [])
      expect((await send(room, {}, member)).text).toContain(allowed ? '已受理' : '你没有使用该工具所需的权限')
    }
    await eventually(() => expect(room.messages).toHaveLength(2))
  })

  test('the command line adds one, and names what is wrong', async () => {
    const service = await startChatService('qq')
    onTestFinished(service.close)
    const add = (...args) => app.installation.cli('room', 'add', '--company', 'acme', '--name', '华东群', ...args)
    const qq = ['--channel', 'qq', '--url', service.url, '--secret', service.room.secret]
    await expect(add(...qq)).rejects.toThrow("needs the group's number")
    const { room_id } = await add(...qq, '--group', service.room.groupId, '--customer', 'east')
    expect((await deliver({ id: room_id })).company_code).toBe('EAST')
    expect(service.texts()).toEqual(['船已开'])
    const again = await acme.admin.attempt('rooms.create', { ...service.room, name: '华东群' })
    expect(again).toMatchObject({ status: 409, message: expect.stringContaining('华东群') })
  })

  test('another company gets samples, its own allowance, and neither our rooms nor our allow list', async () => {
    const beta = await app.addCompany('beta', ['--sample', '--plan', 'pro', '--locale', 'en'])
    const betaKey = await beta.createKey({ enable: ['send_notification'] })
    const listed = await beta.call('list_notify_rooms')
    expect(listed.data.items.map((room) => room.room_id)).toEqual(['sample-room-a', 'sample-room-b'])
    expect(listed.text).toContain('sample rooms')
    expect((await send({ id: 'sample-room-a' }, {}, betaKey)).text).toContain('sample room with no address')
    const ours = await addRoom(acme)
    expect((await send(ours, {}, betaKey)).text).toContain('does not exist')
    await expect(beta.admin.do('rooms.create', { name: 'x', ...ours.room })).rejects.toThrow('GATEHOUSE_OUTBOUND_ALLOW')

    await acme.admin.do('operator.updateCompany', { id: beta.id, outboundAllow: ['127.0.0.1'] })
    await app.installation.query(`UPDATE "Plan" SET "monthlyNotifications" = 3 WHERE "id" = 'pro'`)
    await beta.rightsChanged()
    const room = await addRoom(beta)
    expect((await beta.call('list_notify_rooms')).data.items).toMatchObject([{ room_id: room.id, sample: false }])
    const replies = await Promise.all(Array.from({ length: 10 }, () => send(room, {}, betaKey)))
    expect(replies.filter(({ text }) => text.includes('allowance'))).toHaveLength(7)
    await eventually(() => expect(room.messages).toHaveLength(3))
  })
})

test('deliveries are found by content, id and source, whether few notifications match or many', async () => {
  const room = await addRoom(acme)
  await send(room, { biz_msg_id: 'Rare-Id', content: 'Plenty, and a needle' })
  await finalReceipt(key, 'Rare-Id')
  const found = async (filter) =>
    (await acme.admin.do('deliveries.list', { roomId: room.id, ...filter })).items.map(({ bizMsgId }) => bizMsgId)
  await app.installation.query(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600)
     INSERT INTO "Notification" ("companyId", "id", "bizMsgId", "fingerprint", "ownerId", "sender", "source", "content",
       "format", "attachments", "mentionAll", "queuedAtFirst", "createdAt")
     SELECT "companyId", 'ntf_00' || i, 'copy' || i, '', '', '', "source", 'Plenty', "format", "attachments", "mentionAll", 0, "createdAt"
     FROM n, "Notification" WHERE "bizMsgId" = 'Rare-Id'`,
  )
  for (const filter of [{ q: 'NEEDLE' }, { q: 'rare-id' }, { q: 'plenty' }, { source: 'mcp' }])
    expect(await found(filter)).toEqual(['Rare-Id'])
  for (const filter of [{ q: 'haystack' }, { q: 'needle', source: 'api' }]) expect(await found(filter)).toEqual([])
})
