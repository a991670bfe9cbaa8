// Seeded bad input for every field of every operation and tool in the registry, under a cap on memory and time.
import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { rowsOf, startOutsideWorld, useEveryFeature } from '@/e2e/support/every-feature'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { fieldsOf, isIdField, isUrlField, sampleIds, validInput, withId } from '@/e2e/support/generated-input'
import { OAuthApp, unlimitedRegistration } from '@/e2e/support/oauth'
import { features } from '@/lib/registry'

const TIME_LIMIT_MS = 20_000
const nested = (depth) => JSON.parse(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`)
const badTexts = [
  'a\0b',
  '\ud800',
  '<img src=x onerror=alert(1)>',
  '=1+1',
  `'";--%_\\{`,
  '__proto__',
  'constructor',
  ' ',
  '长'.repeat(100),
  '9999-99-99',
]
const badValues = [
  ...badTexts,
  'x'.repeat(300_000),
  [badTexts[1], badTexts[4], badTexts[4]],
  Array(20_000).fill('a'),
  nested(55),
  ...[null, -1, 0.5, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308],
  ...(await fc.sample(fc.jsonValue({ stringUnit: 'binary' }), { seed: 10, numRuns: 2 })),
]

let app: Gatehouse
let world
let used
let ownIds
beforeAll(async () => {
  world = await startOutsideWorld()
  app = await Gatehouse.start({
    env: { ...world.env, ...unlimitedRegistration, NODE_OPTIONS: '--max-old-space-size=512' },
  })
  used = await useEveryFeature(app, app.acme, world, 'example')
  // The admin's own company, member, role and key stay as they are, so that every request gets past the door.
  const { Company, ApiKey, Member, Role, ...others } = await rowsOf(app.installation, app.acme.id)
  const spare = await app.addCompany('spare')
  const spareMember = Member.find(({ id }) => id !== app.acme.admin.memberId)
  ownIds = [...sampleIds(others), spare.id, spareMember.id, spareMember.roleId, app.acme.keyId, used.run.execution_id]
})
afterAll(() => Promise.all([app.stop(), world.close()]))

async function answer(what, send) {
  const started = Date.now()
  const response = await send()
  const text = await response.text()
  const crashed = response.status === 500 || response.status === 503 || /internal_error|服务暂时异常|-32603/.test(text)
  expect.soft(crashed, `${what.slice(0, 200)} gave ${text.slice(0, 100)}`).toBe(false)
  expect.soft(Date.now() - started, what.slice(0, 200)).toBeLessThan(TIME_LIMIT_MS)
  return response.status === 404 || /not_found|不存在/.test(text) ? 'missing' : 'found'
}

async function attack({ name, input: schema }, send) {
  const ask = (input) => answer(`${name} ${JSON.stringify(input)}`, () => send(input))
  const fields = Object.keys(fieldsOf(schema))
  let input = validInput(schema, world.bridge.url)
  // A real id lets the other fields reach the code behind the look-up.
  for (const field of fields.filter((one) => isIdField(one) && one in input)) {
    for (const id of ownIds) {
      if ((await ask(withId(schema, input, field, id))) === 'missing') continue
      input = withId(schema, input, field, id)
      break
    }
  }
  for (const field of fields) {
    // Without an address a model would fall back on its provider's real one.
    const values = isUrlField(field) ? badValues.filter((value) => String(value ?? '').trim()) : badValues
    for (const value of values) await ask({ ...input, [field]: value })
  }
}

test('no tool crashes or hangs', async () => {
  for (const tool of features.flatMap((feature) => feature.tools ?? [])) {
    await attack(tool, (args) => used.key.post('tools/call', { name: tool.name, arguments: args }))
  }
}, 300_000)

test('no OAuth endpoint crashes or hangs', async () => {
  const client = await OAuthApp.register(app)
  const forms = {
    token: {
      grant_type: 'authorization_code',
      code: 'x',
      code_verifier: 'x',
      redirect_uri: 'x',
      refresh_token: 'x',
      resource: 'x',
      client_secret: 'x',
    },
    revoke: { token: 'x', token_type_hint: 'x' },
    authorize: Object.fromEntries(new URL(client.link({ scope: 'x', resource: `${app.url}/mcp` }).url).searchParams),
  }
  for (const [endpoint, form] of Object.entries(forms)) {
    for (const field of [...Object.keys(form), 'client_id']) {
      for (const text of badTexts) {
        const body = new URLSearchParams({ client_id: client.id, ...form, [field]: text })
        const [query, init] = endpoint === 'authorize' ? [`?${body}`, {}] : ['', { method: 'POST', body }]
        await answer(`${endpoint} ${body}`, () =>
          fetch(`${app.url}/oauth/${endpoint}${query}`, { ...init, redirect: 'manual' }),
        )
      }
    }
  }
  for (const field of ['client_name', 'redirect_uris', 'grant_types', 'token_endpoint_auth_method', 'scope']) {
    for (const value of [...badValues, ...badTexts.map((text) => [`https://client.example/${text}`])]) {
      const body = JSON.stringify({ redirect_uris: [client.callback], [field]: value })
      await answer(`register ${body}`, () =>
        fetch(`${app.url}/oauth/register`, { method: 'POST', body, headers: { 'content-type': 'application/json' } }),
      )
    }
  }
})

test('no file parser crashes or hangs', async () => {
  const { admin } = app.acme
  const noise = await fc.sample(fc.uint8Array({ minLength: 200, maxLength: 2000 }), { seed: 11, numRuns: 2 })
  for (const { name: kind } of features.flatMap((feature) => feature.importKinds ?? [])) {
    const template = async (format) =>
      Buffer.from(await (await admin.request('imports.template', { kind, format })).arrayBuffer())
    const [csv, workbook] = [await template('csv'), await template('xlsx')]
    const [header] = String(csv).split('\r\n')
    const rows = badTexts.map((text) =>
      header
        .split(',')
        .map(() => `"${text.replaceAll('"', '""')}"`)
        .join(),
    )
    const files = [
      ...noise,
      '',
      [header, ...rows].join('\n'),
      `${header}\n"${'x'.repeat(300_000)}`,
      `${header}\n${','.repeat(300_000)}`,
      `{"question":${'['.repeat(100_000)}`,
      `<?xml version="1.0"?>${'<Cube>'.repeat(50_000)}`,
      workbook.subarray(0, workbook.length / 2),
      workbook.map((byte, at) => (at % 97 === 50 ? 0 : byte)),
    ]
    for (const [index, file] of files.entries()) {
      const { data } = await admin.attempt('imports.upload', { kind, name: 'file' }, file)
      await answer(`${kind} file ${index}`, () => admin.request('imports.preview', { id: data?.id ?? 'none' }))
      await answer(`${kind} file ${index}`, () =>
        admin.request('imports.apply', { id: data?.id ?? 'none', skipRefused: true }),
      )
      if (kind !== 'knowledge') continue
      for (const fileName of ['a.md', 'a.zip'])
        await answer(`${fileName} ${index}`, () => admin.request('library.import', { fileName }, file))
    }
  }
}, 300_000)

test('no operation crashes or hangs', async () => {
  const removes = ({ name }) => Number(/delete|remove|revoke/i.test(name))
  const operations = features.flatMap((feature) => feature.operations ?? []).sort((a, b) => removes(a) - removes(b))
  for (const operation of operations) {
    await attack(operation, (input) => {
      // An upload's input travels in the address, where Node's own limit on headers comes first.
      const fits = !operation.upload || JSON.stringify(input).length < 2000
      return app.acme.admin.request(operation.name, fits ? input : {}, operation.upload ? 'a,b' : undefined)
    })
  }
  expect((await app.acme.admin.attempt('session.get')).success).toBe(true)
  expect(
    app.server
      .output()
      .split('\n')
      .filter((line) => line.includes('"level":"error"')),
  ).toEqual([])
}, 600_000)
