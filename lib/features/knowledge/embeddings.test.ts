import { createHash } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { type Provider, startProvider } from '@/e2e/support/provider'

// Each group means one thing in words that look nothing alike, so only a model can link them.
const meanings = [
  ['automobile', 'car', 'vehicle', 'sedan', 'jalopy'],
  ['physician', 'doctor', 'medic', 'surgeon', 'quack'],
  ['wages', 'salary', 'income', 'pay', 'stipend'],
  ['holiday', 'vacation', 'leave', 'break', 'furlough'],
]
const noise = (text) => [...createHash('sha512').update(text).digest()].map((byte) => byte / 255 - 0.5)
/** Like real models, it puts unrelated texts at a cosine well above 0. */
const understanding = (text) =>
  noise(meanings.find((words) => words.some((word) => text.includes(word)))?.[0] ?? text).map((value) => value + 0.4)

let app: Gatehouse
let provider: Provider
let modelId: string | undefined

const search = async (query) => (await app.acme.call('search_knowledge', { query })).data
const embedded = () =>
  expect.poll(async () => (await app.acme.admin.do('knowledge.ranking')).embedding).toMatchObject({ waiting: 0 })
async function useModel(name, embed) {
  provider.embed = embed
  const model = {
    id: modelId,
    name: 'vectors',
    kind: 'embedding',
    provider: 'openai',
    modelId: name,
    baseUrl: provider.baseUrl.openai,
  }
  modelId = (await app.acme.admin.do('models.save', model)).id
}

beforeAll(async () => {
  provider = await startProvider()
  app = await Gatehouse.start({ env: { GATEHOUSE_OUTBOUND_ALLOW: provider.host }, init: ['--locale', 'en'] })
  for (const [question, ...others] of meanings) {
    await app.acme.admin.do('knowledge.create', {
      question,
      similar: others.slice(0, 3),
      answer: 'See the staff handbook.',
    })
  }
})
afterAll(() => Promise.all([app.stop(), provider.close()]))

test('without a model, measuring scores the built-in ranking on questions that its index does not hold', async () => {
  expect(await app.acme.admin.do('knowledge.measure')).toEqual({
    at: expect.any(String),
    questions: 12,
    builtIn: { top1: 0, top5: 0 },
  })
  expect(await search('jalopy')).toEqual({ items: [], degraded: false })
})

test('entries are embedded in the background, after which meaning matches and nonsense still finds nothing', async () => {
  await useModel('good', understanding)
  await embedded()
  expect(await search('jalopy')).toMatchObject({ degraded: false, items: { 0: { question: 'automobile' } } })
  expect((await search('zxqv')).items).toEqual([])
  expect((await app.acme.records()).at(-1).tokens).toBe(10)
})

test('vectors survive a restart and a change of category, and an edit gets a new one', async () => {
  const { admin } = app.acme
  const [{ id }] = (await search('automobile')).items
  await admin.do('knowledge.move', { ids: [id], category: 'Fleet' })
  await app.restart()
  provider.embeddingRequests.length = 0
  expect((await search('jalopy')).items[0]).toMatchObject({ id, category: 'Fleet' })
  expect(provider.embeddingRequests.map(({ input }) => input)).toEqual([['jalopy']])

  const before = await admin.do('knowledge.get', { id })
  await admin.do('knowledge.update', { id, question: 'umbrella', answer: 'At the desk.' })
  expect([(await search('jalopy')).items, (await search('umbrella')).items[0].id]).toEqual([[], id])
  await admin.do('knowledge.update', { ...before, updatedAt: undefined })
  await embedded()
  expect((await search('jalopy')).items[0].id).toBe(id)
})

test('measuring keeps a model that helps', async () => {
  const measured = await app.acme.admin.do('knowledge.measure')
  expect(measured).toMatchObject({ builtIn: { top1: 0 }, embedding: { top1: 1 }, blended: { top1: 1 }, blend: 0.5 })
  expect((await app.acme.admin.do('knowledge.ranking')).measurement).toEqual(measured)
})

test('when the model fails or tokens run out, search degrades to three keyword results without scores', async () => {
  const degraded = { degraded: true, items: Array(3).fill({ score: null }) }
  provider.embeddingFailure = { status: 401 }
  expect(await search('staff handbook')).toMatchObject(degraded)
  await app.acme.admin.do('knowledge.create', { question: 'canteen', answer: 'Second floor.' })
  await expect
    .poll(async () => (await app.acme.admin.do('knowledge.ranking')).embedding)
    .toMatchObject({ waiting: 1, problem: expect.stringContaining('401') })
  provider.embeddingFailure = undefined
  expect(await search('canteen')).toMatchObject({ degraded: false, items: { 0: { question: 'canteen', score: 1 } } })

  const allow = async (tokens) => {
    await app.installation.query(`UPDATE "Plan" SET "monthlyTokens" = ? WHERE "id" = 'unlimited'`, [tokens])
    await app.acme.rightsChanged()
  }
  await allow(1)
  expect(await search('staff handbook')).toMatchObject(degraded)
  await allow(null)
})

test("another model's vectors are rebuilt, and measuring turns down a model that only adds noise", async () => {
  const { admin } = app.acme
  const topics = 'printer badge locker coffee elevator garage mailroom shuttle uniform monitor'.split(' ')
  for (const topic of topics) {
    await admin.do('knowledge.create', {
      question: `${topic} rules`,
      answer: '-',
      similar: [`where is the ${topic}`, `my ${topic} is gone`, `new ${topic} request`],
    })
  }
  await useModel('random', (text) => noise(text).slice(0, 4))
  await embedded()
  const { builtIn, embedding, blended, blend } = await admin.do('knowledge.measure')
  expect(embedding.top1).toBeLessThan(builtIn.top1 / 2)
  expect(blended.top1).toBeGreaterThanOrEqual(builtIn.top1)
  expect(blend).toBeLessThan(0.5)
  expect((await admin.do('knowledge.ranking')).embedding).toEqual({ waiting: 0, problem: null, blend })
  expect((await search('lost my badge')).items[0].question).toBe('badge rules')
})

test('a text that the provider refuses holds up no other entry', async () => {
  await useModel('picky', (text) => {
    if (text.includes('locker')) throw new Error('content refused')
    return understanding(text)
  })
  await expect
    .poll(async () => (await app.acme.admin.do('knowledge.ranking')).embedding)
    .toMatchObject({ waiting: 1, problem: expect.stringContaining('content refused') })
  expect((await search('jalopy')).items[0].question).toBe('automobile')
})
