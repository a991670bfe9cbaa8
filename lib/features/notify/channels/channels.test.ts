import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startChatService } from '@/e2e/support/chat-services'
import { startLoopback } from '@/e2e/support/loopback'
import { outbound } from '@/lib/core/outbound'
import { channels } from './all'
import { splitText } from './text'

const MB = 1024 * 1024

async function open(name, downloadAllow = ['127.0.0.1']) {
  const service = await startChatService(name)
  onTestFinished(service.close)
  async function send(message = {}, destination = {}) {
    const line = {
      destination: { ...service.room, ...destination },
      http: outbound([service.host]),
      downloader: () => outbound(downloadAllow),
      locale: 'zh-CN',
    }
    const defaults = { id: 'dlv_1', content: '你好', format: 'text', attachments: [], mentionAll: false }
    const parts = await channels[name].prepare({ ...defaults, ...message }, line)
    if (!Array.isArray(parts)) return parts
    for (const part of parts) {
      const outcome = await channels[name].send(part, line)
      if (outcome.status !== 'sent') return outcome
    }
    return { status: 'sent' }
  }
  return { service, send }
}

/** Serves `/N` as N bytes. */
async function fileServer() {
  const requests = []
  const server = await startLoopback(({ url }, response) => {
    requests.push(url)
    const size = Number(url.slice(1))
    response.writeHead(size ? 200 : 404).end(Buffer.alloc(size || 0))
  })
  onTestFinished(server.close)
  return { ...server, requests }
}

test('splitting loses nothing, fits the limit and keeps characters whole', async () => {
  const piece = fc.constantFrom('a', '船', '👨‍👩‍👧', '🇨🇳', 'e\u0301', '。', '\n', ' ', '𠮷')
  const characters = (text) => [...new Intl.Segmenter().segment(text)].map((s) => s.segment).filter((s) => s.trim())
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: 'max' }), fc.integer({ min: 20, max: 90 }), (pieces, limit) => {
      const parts = splitText(pieces.join(''), limit)
      expect(parts.every((part) => Buffer.byteLength(part) <= limit)).toBe(true)
      expect(parts.flatMap(characters)).toEqual(characters(pieces.join('')))
    }),
    { seed: 7, numRuns: 200 },
  )
})

describe.each(Object.keys(channels))('%s', (name) => {
  test.each(['text', 'markdown'])('long Chinese %s arrives whole, and mentions everyone once', async (format) => {
    const { service, send } = await open(name)
    const content = '您的"货物"已装船🚢预计三日后抵港'.repeat(500)
    expect(await send({ content, format, mentionAll: true })).toEqual({ status: 'sent' })
    expect(service.texts().join('').replace('请查看上方消息。', '')).toBe(content)
    expect(service.messages.filter((message) => message.mentionsAll)).toHaveLength(1)
    expect(service.messages[0].markdown).toBe(format === 'markdown' && name !== 'qq')
  })

  test('mention codes in the content stay text', async () => {
    const { service, send } = await open(name)
    const content = '<@all> <at user_id="all">x</at> <at id=all></at> [CQ:at,qq=all]'
    await send({ content })
    expect(service.messages[0].mentionsAll).toBe(false)
    expect(service.messages[0].text.replaceAll('\u200b', '')).toBe(content)
  })

  test('a lost answer is unknown, and a closed port can be retried', async () => {
    const { service, send } = await open(name)
    service.faults.push('drop', { status: 502 }, { status: 429, retryAfter: 7 })
    expect((await send()).status).toBe('unknown')
    expect((await send()).status).toBe('unknown')
    expect(await send()).toMatchObject({ status: 'retry', retryAfterMs: 7000 })
    const closed = await open(name)
    await closed.service.close()
    expect((await closed.send()).status).toBe('retry')
  })
})

test.each([
  ['wework', { retry: [45009, 45033, -1], blocked: [93000, 93004, 93008], failed: [40058] }],
  ['qq', { unknown: [1, 1200], failed: [100] }],
  ['feishu', { retry: [11232], blocked: [19021], failed: [19024] }],
  ['dingtalk', { retry: [410100], blocked: [400102], failed: [310000] }],
])('%s: an error inside HTTP 200 is read, and its text hides the secret', async (name, expected) => {
  const { service, send } = await open(name)
  for (const [status, codes] of Object.entries(expected)) {
    for (const code of codes) {
      service.faults.push({ code, detail: `bad request ${service.room.url} ${service.room.secret}` })
      const outcome = await send()
      expect(outcome.status).toBe(status)
      expect(outcome.reason['zh-CN']).toContain(`${code}：bad request`)
      expect(JSON.stringify(outcome)).not.toMatch(/robot-token|SEC-/)
    }
  }
  service.faults.push({ status: 200 })
  expect((await send()).status).toBe('unknown')
})

test.each(['qq', 'feishu', 'dingtalk', 'webhook'])(
  '%s: a wrong secret is refused, and files go as links',
  async (name) => {
    const { service, send } = await open(name)
    expect((await send({}, { secret: btoa('another secret') })).status).toMatch(/blocked|failed/)
    await send({ attachments: [{ name: '提单.pdf', url: 'https://files.test/bl.pdf' }] })
    expect(service.texts()).toEqual([expect.stringContaining('https://files.test/bl.pdf')])
  },
)

describe('WeCom attachments', () => {
  test('are uploaded up to 20 MB, and sent as links beyond', async () => {
    const [{ service, send }, files] = [await open('wework'), await fileServer()]
    const attachments = [20 * MB, 20 * MB + 1, 3].map((size) => ({ name: '提单.pdf', url: `${files.url}/${size}` }))
    expect(await send({ attachments })).toEqual({ status: 'sent' })
    expect(service.messages.map(({ text, file }) => text ?? file)).toEqual([
      '你好',
      { name: '提单.pdf', size: 20 * MB },
      `提单.pdf\n${attachments[1].url}`,
      `提单.pdf\n${attachments[2].url}`,
    ])
  })

  test('that are missing or refused stop the whole message', async () => {
    const files = await fileServer()
    const [listed, unlisted] = [await open('wework'), await open('wework', [])]
    const missing = await listed.send({ attachments: [{ name: 'a.pdf', url: `${files.url}/gone` }] })
    expect(missing).toMatchObject({ status: 'failed', reason: { en: expect.stringContaining('HTTP 404') } })
    const refused = await unlisted.send({ attachments: [{ name: 'a.pdf', url: `${files.url}/100` }] })
    expect(refused).toMatchObject({
      status: 'failed',
      reason: { en: expect.stringContaining('GATEHOUSE_FETCH_ALLOW') },
    })
    expect(files.requests).toEqual(['/gone'])
    expect([...listed.service.messages, ...unlisted.service.messages]).toEqual([])
  })
})
