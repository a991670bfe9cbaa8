import { afterAll, beforeAll, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'

const text = { type: 'string' }
const document = {
  openapi: '3.0.3',
  servers: [{ url: '/v1' }],
  components: {
    schemas: { Box: { type: 'object', properties: { label: text, inner: { $ref: '#/components/schemas/Box' } } } },
  },
  paths: {
    '/boxes/{id}': {
      parameters: [{ name: 'id', in: 'path', schema: text }],
      get: {
        operationId: 'getBox',
        summary: 'Read a box',
        parameters: [
          { name: 'tag', in: 'query', schema: { type: 'array', items: text } },
          { name: 'X-Key', in: 'header', schema: text },
        ],
      },
      put: {
        requestBody: {
          required: true,
          content: { 'application/json': { schema: { $ref: '#/components/schemas/Box' } } },
        },
      },
      delete: { operationId: 'deleteBox' },
    },
    '/files': {
      post: { operationId: 'upload', requestBody: { content: { 'multipart/form-data': {} } } },
      put: { operationId: 'outside', requestBody: { $ref: 'other.yaml#/Body' } },
    },
  },
}

let app: Gatehouse
let api
let key
let id
const requests = []
beforeAll(async () => {
  app = await Gatehouse.start({ env: { GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1' }, init: ['--locale', 'en'] })
  api = await startLoopback((request, response, body) => {
    if (request.url === '/openapi.yaml') return void response.end(stringify(document))
    requests.push({ method: request.method, url: request.url, key: request.headers['x-key'], body: String(body) })
    response.writeHead(request.url.includes('missing') ? 404 : 200).end('{"id":1234567890123456789}')
  })
})
afterAll(() => Promise.all([app.stop(), api.close()]))

test('an admin sees which operations can be tools, and only the chosen ones become tools', async () => {
  const origin = `http://127.0.0.1:${api.port}`
  const documentUrl = `${origin}/openapi.yaml`
  const { url, operations } = await app.acme.admin.do('upstreams.previewOpenApi', { documentUrl })
  expect(url).toBe(`${origin}/v1`)
  expect(operations.filter(({ unusable }) => !unusable).map((one) => one.id)).toEqual([
    'getBox',
    'put_boxes_id',
    'deleteBox',
  ])
  const target = {
    kind: 'openapi',
    url,
    documentUrl,
    headers: { 'X-Key': 'the-admins-key' },
    operations: ['getBox', 'put_boxes_id'],
  }
  const made = await app.acme.admin.do('upstreams.add', { name: 'boxes', target })
  expect(made.tools).toEqual(['boxes__getBox', 'boxes__put_boxes_id'])
  id = made.id
  key = await app.acme.createKey({ enable: made.tools })
})

test('arguments stay values in the path, query and headers, and a long id in the answer stays exact', async () => {
  const { text } = await key.call('boxes__getBox', { id: 'a/b?c#d', tag: ['x&y', '箱'], 'X-Key': 'mine' })
  expect(text).toBe('{"id":1234567890123456789}')
  expect(requests.at(-1)).toMatchObject({
    url: '/v1/boxes/a%2Fb%3Fc%23d?tag=x%26y&tag=%E7%AE%B1',
    key: 'the-admins-key',
  })
  await key.call('boxes__put_boxes_id', { id: '1', body: { label: 'L' } })
  expect(requests.at(-1)).toMatchObject({ method: 'PUT', body: '{"label":"L"}' })
  expect(await key.call('boxes__getBox', { id: 'missing' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('HTTP 404'),
  })

  const before = requests.length
  for (const args of [{}, { id: '..' }, { id: '../admin' }, { id: '' }])
    expect((await key.call('boxes__getBox', args)).isError).toBe(true)
  expect(requests).toHaveLength(before)
})

test('an operation that moves to another path is withheld', async () => {
  document.paths = { '/secrets/{id}': document.paths['/boxes/{id}'] }
  expect(await app.acme.admin.do('upstreams.refresh', { id })).toMatchObject({
    changed: ['boxes__getBox'],
    gone: ['boxes__put_boxes_id'],
  })
})

test.each(['<html>', '{"swagger":"2.0"}', '{', 'openapi: 3.1.0'])('%s is refused by name', async (text) => {
  const reply = await app.acme.admin.attempt('upstreams.previewOpenApi', { document: text })
  expect(reply).toMatchObject({ status: 400, message: expect.stringContaining('not an OpenAPI 3 document') })
})
