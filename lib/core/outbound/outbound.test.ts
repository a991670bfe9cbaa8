import { once } from 'node:events'
import { createServer } from 'node:net'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { startLoopback } from '@/e2e/support/loopback'
import { addressGuard, parseAllowEntry } from './address-guard'
import { createOutboundClient } from './client'
import { findOutboundError, outbound } from './index'

const running = []
async function serve(handle = (_request, response, _body) => response.end('ok')) {
  const seen = []
  const loopback = await startLoopback((request, response, body) => {
    seen.push({ url: request.url, method: request.method, headers: request.headers, body: String(body) })
    return handle(request, response, body)
  })
  const result = { ...loopback, seen, connections: 0 }
  loopback.server.on('connection', () => result.connections++)
  running.push(loopback)
  return result
}
const redirectTo = (location, status = 302) => serve((_, response) => response.writeHead(status, { location }).end())
const resolvesTo =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }))
const loopbackOnly = ['127.0.0.1']

afterEach(async () => {
  vi.unstubAllEnvs()
  await Promise.all(running.splice(0).map((server) => server.close()))
})

// The guard alone opens no socket: it only judges what the injected resolver returns.
describe('the address guard', () => {
  const judge = (address, policy = [], port = 80) =>
    addressGuard(policy, resolvesTo(address))('name.test', port).then(
      () => 'allowed',
      (error) => error.reason,
    )

  test('refuses every private range, however the address is wrapped in IPv6', async () => {
    const byte = fc.integer({ min: 0, max: 255 })
    const prefix = fc.constantFrom('127.3', '10.9', '172.16', '172.31', '192.168', '169.254', '100.64', '0.0', '224.0')
    const wrapper = fc.constantFrom('', '::ffff:', '64:ff9b::', '::')
    await fc.assert(
      fc.property(wrapper, prefix, byte, byte, async (wrap, start, third, fourth) => {
        expect(await judge(`${wrap}${start}.${third}.${fourth}`)).toBe('refused')
      }),
      { seed: 6, numRuns: 300 },
    )
    for (const address of ['::1', '::', 'fe80::1', 'fd12::1', '2002:7f00:1::']) {
      expect(await judge(address)).toBe('refused')
    }
  })

  test('allows public addresses, and keeps only those from a mixed answer', async () => {
    for (const address of ['93.184.216.34', '2606:2800::1', '64:ff9b::5db8:d822']) {
      expect(await judge(address)).toBe('allowed')
    }
    const mixed = await addressGuard([], resolvesTo('10.0.0.1', '93.184.216.34'))('name.test', 443)
    expect(mixed).toEqual([{ address: '93.184.216.34', family: 4 }])
  })

  test.each([
    ['NAME.test', '10.1.2.3', 'allowed'],
    ['name.test:80', '10.1.2.3', 'allowed'],
    ['name.test:81', '10.1.2.3', 'refused'],
    ['other.test', '10.1.2.3', 'refused'],
    ['10.1.2.3:80', '::ffff:10.1.2.3', 'allowed'],
    ['10.1.0.0/16', '10.1.2.3', 'allowed'],
    ['10.1.0.0/16', '10.2.2.3', 'refused'],
    ['fd00::/8', '10.1.2.3', 'refused'],
    ['::1', '::1', 'allowed'],
    ['[::1]:80', '::1', 'allowed'],
  ])('with %s listed, %s is %s', async (entry, address, verdict) => {
    expect(await judge(address, [entry])).toBe(verdict)
  })

  test.each(['http://name.test', '10.0.0.0/33', 'name.test:99999', '*', ''])('names the bad entry "%s"', (entry) => {
    expect(() => parseAllowEntry(entry)).toThrow(`"${entry}" is not a host`)
  })
})

describe('the client', () => {
  test('never connects to an unlisted loopback server, by name or by any spelling of its address', async () => {
    const server = await serve()
    const client = createOutboundClient([], resolvesTo('127.0.0.1'))
    for (const host of ['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'files.test']) {
      const url = `http://${host}:${server.port}/secret-path`
      const error = await client.request(url).catch((error) => error)
      expect(error).toMatchObject({ reason: 'refused', maybeSent: false })
      expect(error.message).not.toContain('secret-path')
      await expect(client.check(url)).rejects.toMatchObject({ reason: 'refused' })
    }
    expect(server.connections).toBe(0)
  })

  test('connects to the address that it checked, and reuses the connection', async () => {
    const server = await serve()
    const resolve = vi.fn(resolvesTo('127.0.0.1'))
    const client = createOutboundClient([server.host], resolve)
    for (let i = 0; i < 10; i++) {
      expect(String((await client.request(`http://files.test:${server.port}`)).body)).toBe('ok')
    }
    expect(server.connections).toBeLessThanOrEqual(2)
    expect(resolve).toHaveBeenCalledTimes(server.connections)
  })

  test('offers only HTTP/1.1 over TLS, so that requests in progress never share a connection', async () => {
    const hello = Promise.withResolvers()
    await using server = createServer((socket) =>
      socket.once('data', (bytes) => {
        hello.resolve(bytes.toString('latin1'))
        socket.destroy()
      }),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const request = createOutboundClient(loopbackOnly).request(`https://127.0.0.1:${server.address().port}/`)
    await expect(request).rejects.toMatchObject({ reason: 'unreachable' })
    // The ALPN extension: its type, its length, the list's length, then the one name.
    expect(await hello.promise).toContain('\x00\x10\x00\x0b\x00\x09\x08http/1.1')
  })

  test('does not lend one policy the connection of another', async () => {
    const server = await serve()
    expect((await outbound('trusted').request(server.url)).status).toBe(200)
    await expect(outbound([]).request(server.url)).rejects.toMatchObject({ reason: 'refused' })
  })

  test('checks each redirect', async () => {
    const unlisted = await serve()
    const listed = await redirectTo(unlisted.url)
    await expect(outbound([listed.host]).request(listed.url)).rejects.toMatchObject({ reason: 'refused' })
    expect(unlisted.connections).toBe(0)
    const loop = await redirectTo('/again')
    await expect(outbound(loopbackOnly).request(loop.url)).rejects.toMatchObject({ reason: 'too_many_redirects' })
  })

  test('keeps credentials and bodies from another origin', async () => {
    const other = await serve()
    const first = await redirectTo(other.url, 307)
    const headers = { 'X-Api-Key': 'secret', Accept: 'text/plain' }
    await outbound(loopbackOnly).request(`http://user:secret@${first.host}`, { headers })
    expect(first.seen[0].headers.authorization).toBe(`Basic ${btoa('user:secret')}`)
    expect(Object.keys(other.seen[0].headers).sort()).toEqual(['accept', 'connection', 'host', 'user-agent'])
    expect((await outbound(loopbackOnly).request(first.url, { method: 'POST', body: 'secret' })).status).toBe(307)
    expect(other.seen).toHaveLength(1)
  })

  test('tells a request that was never sent from one whose outcome is unknown', async () => {
    const client = outbound(loopbackOnly)
    const [closed, silent, broken] = [await serve(), await serve(() => {}), await serve((_, reply) => reply.destroy())]
    await closed.close()
    const post = (url, more) => client.request(url, { method: 'POST', body: '{}', ...more }).catch((error) => error)
    expect(await post(closed.url)).toMatchObject({ reason: 'unreachable', maybeSent: false })
    expect(await post(silent.url, { timeoutMs: 500 })).toMatchObject({ reason: 'timeout', maybeSent: true })
    expect(await post(broken.url)).toMatchObject({ reason: 'interrupted', maybeSent: true })
    expect(await post(broken.url, { headers: { a: 'b\nc' } })).toMatchObject({ reason: 'invalid_request' })
    expect((await post('file:///notes.txt')).in('zh-CN')).toContain('http://')
    expect(broken.seen).toHaveLength(1)
  })

  test('sends nothing on a connection that opens after the deadline', async () => {
    const server = await serve()
    const late = () => new Promise((resolve) => setTimeout(resolve, 150)).then(resolvesTo('127.0.0.1'))
    const sending = createOutboundClient(loopbackOnly, late).request(`http://slow.test:${server.port}`, {
      timeoutMs: 20,
    })
    await expect(sending).rejects.toMatchObject({ reason: 'connect_timeout', maybeSent: false })
    await new Promise((resolve) => setTimeout(resolve, 400))
    expect(server.seen).toEqual([])
  })

  test('caps an answer whether it is declared, chunked or compressed', async () => {
    const big = Buffer.alloc(300_000, 'a')
    const server = await serve(({ url }, response) => {
      if (url === '/gzip') return response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(big))
      if (url === '/chunked') response.flushHeaders()
      response.end(big)
    })
    for (const path of ['/declared', '/chunked', '/gzip']) {
      const get = (maxBytes) => outbound(loopbackOnly).request(server.url + path, { maxBytes })
      await expect(get(big.length - 1)).rejects.toMatchObject({ reason: 'too_large' })
      expect((await get(big.length)).body.equals(big)).toBe(true)
    }
  })

  test('goes through the proxy in the environment, and still refuses what is unlisted', async () => {
    const [target, proxy] = [await serve(), await serve()]
    const tunnels = []
    proxy.server.on('connect', (request, socket) => {
      tunnels.push(request.url)
      socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
    })
    vi.stubEnv('http_proxy', proxy.url)
    vi.stubEnv('no_proxy', 'direct.test')
    const client = createOutboundClient(['listed.test', 'direct.test'], resolvesTo('127.0.0.1'))
    await client.request(`http://listed.test:${target.port}/plain`)
    await expect(client.request(`https://listed.test:${target.port}`)).rejects.toMatchObject({ reason: 'unreachable' })
    await client.request(`http://direct.test:${target.port}`)
    await expect(client.request(`http://other.test:${target.port}`)).rejects.toMatchObject({ reason: 'refused' })
    expect(tunnels).toEqual([`listed.test:${target.port}`])
    expect(proxy.seen.map(({ url }) => url)).toEqual([`http://listed.test:${target.port}/plain`])
    expect(target.seen).toHaveLength(1)
  })
})

describe('fetch', () => {
  test('streams the answer, and closes the connection when the reader cancels or aborts', async () => {
    let closed = 0
    const server = await serve((_, response) => response.on('close', () => closed++).write('data: 1\n\n'))
    const fetch = outbound(loopbackOnly).fetcher()
    const reader = (
      await fetch(server.url, { method: 'POST', body: new URLSearchParams({ a: '一' }) })
    ).body.getReader()
    expect(Buffer.from((await reader.read()).value).toString()).toBe('data: 1\n\n')
    expect(server.seen[0].body).toBe('a=%E4%B8%80')
    await reader.cancel()

    const abort = new AbortController()
    const text = (await fetch(new Request(server.url), { signal: abort.signal })).text()
    abort.abort()
    await expect(text).rejects.toMatchObject({ name: 'AbortError' })
    await vi.waitFor(() => expect(closed).toBe(2), 5000)
  })

  test('gives an error that can be found inside a wrapper', async () => {
    const server = await serve()
    const cause = await outbound([])
      .fetcher()(server.url)
      .catch((error) => error)
    expect(findOutboundError(new Error('Connection error', { cause }))?.reason).toBe('refused')
  })
})
