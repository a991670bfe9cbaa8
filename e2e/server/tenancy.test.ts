// Generated from the registry, so a new operation or tool is covered without anyone remembering to add it.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { rowsOf, startOutsideWorld, useEveryFeature } from '@/e2e/support/every-feature'
import { type Company, Gatehouse } from '@/e2e/support/gatehouse'
import { fieldsOf, isIdField, sampleIds, validInput, withId } from '@/e2e/support/generated-input'
import { features } from '@/lib/registry'
import { permissions } from '@/lib/shared/permissions'

const MARK = 'confidential'
const operations = features
  .flatMap((feature) => feature.operations ?? [])
  .filter(({ permission }) => permission !== 'public')
const tools = features.flatMap((feature) => feature.tools ?? [])

let app: Gatehouse
let world
let other: Company
let before
let theirIds
beforeAll(async () => {
  world = await startOutsideWorld()
  app = await Gatehouse.start({ env: world.env })
  const { run, sessionId } = await useEveryFeature(app, app.acme, world, MARK)
  other = await app.addCompany('other', ['--sample', '--plan', 'unlimited'])
  before = await rowsOf(app.installation, app.acme.id)
  // Some sample rows have the same id in every company.
  theirIds = [...new Set([...sampleIds(before), run.execution_id, sessionId])].filter((id) => !id.startsWith('sample'))
})
afterAll(() => Promise.all([app.stop(), world.close()]))

const inputOf = ({ input }) => validInput(input, world.bridge.url)

async function send(user, operation, input) {
  const response = await user.request(operation.name, input, operation.upload ? 'a,b' : undefined)
  return `${response.status} ${await response.text()}`
}

test('every operation refuses a stranger, and a member who has every permission but its own', async () => {
  const members = new Map()
  for (const operation of operations) {
    const anonymous = await fetch(`${app.url}/api/console/${operation.name}`, {
      method: 'POST',
      headers: { origin: app.url },
    })
    expect(anonymous.status, operation.name).toBe(401)
    if (operation.permission === 'member') continue
    const held = permissions.filter((one) => !operation.permission.includes(one))
    if (!members.has(`${held}`)) members.set(`${held}`, await other.addMember(`member${members.size}`, held))
    expect(await send(members.get(`${held}`), operation, inputOf(operation)), operation.name).toMatch(
      /^403 .*"forbidden"/,
    )
  }
})

/** With each of the first company's ids in each id field, the reply must be the one that a missing id gets. */
async function probe(target, ask) {
  const input = inputOf(target)
  const outcome = (reply, id) => (/^200 |"isError":false/.test(reply) ? 'accepted' : reply.replaceAll(id, 'ID'))
  const replies = [await ask(input)]
  for (const field of Object.keys(fieldsOf(target.input)).filter(isIdField)) {
    const missing = 'none_0000000000000000000000'
    const askWith = (id) => ask(withId(target.input, input, field, id))
    // Twice, since the first may create something that the rest then clash with.
    await askWith(missing)
    const expected = outcome(await askWith(missing), missing)
    for (const id of theirIds) {
      if (!target.input.safeParse(withId(target.input, input, field, id)).success) continue
      const reply = await askWith(id)

      expect.soft(outcome(reply, id), `${target.name} ${field}=${id}`).toBe(expected)
      replies.push(reply)
    }
  }
  expect
    .soft(
      replies.filter((reply) => reply.toLowerCase().includes(MARK)),
      target.name,
    )
    .toEqual([])
}

test("no tool or operation tells another company's ids from missing ones, shows its data, or changes it", async () => {
  const key = await other.createKey({ enable: 'all' })
  for (const tool of tools) {
    await probe(tool, async (args) => JSON.stringify(await key.rpc('tools/call', { name: tool.name, arguments: args })))
  }
  for (const operation of operations.filter(({ permission }) => permission !== 'operator')) {
    await probe(operation, (input) => send(other.admin, operation, input))
  }
  expect((await other.admin.attempt('session.get')).success).toBe(true)
  const after = await rowsOf(app.installation, app.acme.id)
  for (const table of Object.keys(before)) expect.soft(after[table], table).toEqual(before[table])
}, 300_000)

test('the same reads do show the data to its own company', async () => {
  const reads = operations.filter(({ effect }) => effect === 'read')
  const replies = await Promise.all(reads.map((operation) => send(app.acme.admin, operation, inputOf(operation))))
  expect(replies.filter((reply) => reply.includes(MARK)).length).toBeGreaterThan(15)
})
