import { afterAll, beforeAll, expect, test } from 'vitest'
import { type Company, type ConsoleUser, Gatehouse, type Loose } from '@/e2e/support/gatehouse'
import { startLoopback } from '@/e2e/support/loopback'

let app: Gatehouse
let operator: ConsoleUser
let beta: Company
beforeAll(async () => {
  app = await Gatehouse.start()
  operator = app.acme.admin
  beta = await app.addCompany('beta', ['--sample', '--locale', 'en'])
})
afterAll(() => app.stop())

const update = (settings: object) => operator.do('operator.updateCompany', { id: beta.id, ...settings })
const queryHs = () => beta.call('query_hs_code', { query: '8507' })

test("another company's admin can run none of the operator's operations", async () => {
  for (const name of ['listCompanies', 'updateCompany', 'setExtra', 'updatePlan', 'setSkill', 'inviteAdmin']) {
    expect((await beta.admin.attempt(`operator.${name}`, { id: beta.id })).code).toBe('forbidden')
  }
})

test('a new company is entered by its link, which the operator can renew only until somebody has joined', async () => {
  const { id } = await operator.do('operator.createCompany', { code: 'Gamma', username: 'boss', plan: 'pro' })
  expect(await operator.do('operator.getCompany', { id })).toMatchObject({
    planId: 'pro',
    members: 1,
    awaitsAdmin: true,
  })
  const token = new URL((await operator.do('operator.inviteAdmin', { id })).link).hash.slice(1)
  expect(await operator.do('invitation.accept', { token, password: 'a new password' })).toEqual({
    company: 'Gamma',
    username: 'boss',
  })
  await expect(operator.do('operator.inviteAdmin', { id })).rejects.toThrow('already joined')
  await expect(operator.do('operator.createCompany', { code: 'gamma', username: 'boss' })).rejects.toThrow('is taken')
})

test("suspending holds on the next request, shows in both audit logs, and is refused for the operator's own company", async () => {
  await update({ suspended: true })
  expect([(await beta.rpc('ping')).code, (await beta.admin.attempt('session.get')).code]).toEqual([
    'company_suspended',
    'company_suspended',
  ])
  await update({ suspended: false })
  const latest = async (user: ConsoleUser) => (await user.do('audit.list', { area: 'operator' })).items[0]
  expect(await latest(operator)).toMatchObject({ actor: 'admin', target: 'beta', detail: { suspended: false } })
  expect(await latest(beta.admin)).toMatchObject({ actor: 'admin (operator)', memberId: null, address: null })
  await expect(update({ id: app.acme.id, suspended: true })).rejects.toThrow('your own company')
})

test("a plan's points run out, and extra points, however often they are sent, are given once", async () => {
  const limits = { callsPerMinute: null, knowledgeEntries: null, monthlyTokens: null, monthlyNotifications: null }
  await operator.do('operator.createPlan', {
    name: '试用',
    mcp: true,
    flagshipTools: false,
    monthlyPoints: 1,
    ...limits,
  })
  await update({ planId: '试用' })
  const successes = async () => (await Promise.all([1, 2, 3, 4].map(queryHs))).filter(({ isError }) => !isError).length
  expect(await successes()).toBe(1)
  for (const _ of [1, 2]) await operator.do('operator.setExtra', { id: beta.id, extra: { points: 2 } })
  expect(await successes()).toBe(2)
  await operator.do('operator.updatePlan', { id: '试用', monthlyPoints: 2 })
  expect(await successes()).toBe(1)

  const points = { meter: 'points', used: 4, extra: 2, limit: 4 }
  const { items } = await operator.do('operator.listCompanies', { q: 'BET' })
  expect(items).toMatchObject([{ code: 'beta', recentCalls: 12, usage: expect.arrayContaining([points]) }])
  expect((await beta.admin.do('company.get')).usage).toContainEqual(points)
  expect((await operator.do('operator.getCompany', { id: beta.id })).history).toMatchObject([{ points: 4 }])

  await expect(operator.do('operator.deletePlan', { id: '试用' })).rejects.toThrow('1 company is on this plan')
  await update({ planId: 'flagship' })
  await operator.do('operator.deletePlan', { id: '试用' })
  await expect(update({ planId: '试用' })).rejects.toThrow('not_found')
})

test("an offline skill leaves every company's list, and comes back", async () => {
  const listed = async () =>
    [await app.acme.toolNames(), await beta.toolNames()].map((names) => names.includes('query_hs_code'))
  await operator.do('operator.setSkill', { id: 'query_hs_code', online: false })
  expect([await listed(), (await queryHs()).text]).toEqual([[false, false], 'This tool is unavailable for now'])
  expect((await operator.do('operator.listSkills')).items.filter(({ online }: Loose) => !online)).toMatchObject([
    { id: 'query_hs_code', points: 1 },
  ])
  await operator.do('operator.setSkill', { id: 'query_hs_code', online: true })
  expect(await listed()).toEqual([true, true])
  await expect(operator.do('operator.setSkill', { id: 'search_knowledge', online: false })).rejects.toThrow('not_found')
})

test('a company reaches a private address only once it is granted, and a bad grant is named', async () => {
  const hook = await startLoopback((_, response) => response.end())
  const addRoom = () => beta.admin.attempt('rooms.create', { channel: 'webhook', name: 'Hook', url: hook.url })
  expect((await addRoom()).success).toBe(false)
  await update({ outboundAllow: [hook.host], fileRoots: [import.meta.dirname] })
  expect((await addRoom()).success).toBe(true)
  await hook.close()

  await expect(update({ fetchAllow: ['http://files/'] })).rejects.toThrow('http://files/')
  for (const root of ['relative', '/', '/tmp/..', `${import.meta.dirname}/missing`]) {
    await expect(update({ fileRoots: [root] })).rejects.toThrow(root)
  }
  expect(await operator.do('operator.getCompany', { id: beta.id })).toMatchObject({
    fetchAllow: [],
    fileRoots: [import.meta.dirname],
  })
})
