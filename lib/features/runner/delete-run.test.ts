import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startProvider } from '@/e2e/support/provider'
import { addWorkflow, ok, start } from '@/e2e/support/workflows'
import { DAY_MS } from '@/lib/core/clock'
import { newId } from '@/lib/shared/ids'

const provider = await startProvider(() => 'A walrus was found')
const app = await Gatehouse.start({ init: ['--locale', 'en'], env: provider.env })
afterAll(() => Promise.all([app.stop(), provider.close()]))
const { acme, installation } = app
const { admin } = acme
const key = await acme.createKey({ enable: 'all' })
await addWorkflow(acme, 'single', 'look')

async function completedRun(): Promise<string> {
  const { execution_id: id } = await start(key, 'single', { task: 'Find the walrus', runner: 'server' })
  await expect.poll(async () => (await admin.do('workflows.get', { id })).state).toBe('completed')
  return id
}

async function stored() {
  const tables = ['Execution', 'Attempt', 'Artifact', 'Event'].map((part) => `Workflow${part}`)
  const rows = [...tables, 'SearchDocument', 'AgentSession', 'AgentTurn'].map((table) =>
    installation.query(`SELECT * FROM "${table}"`),
  )
  return [...(await Promise.all(rows)), readdirSync(join(installation.dataDir, 'sessions/acme'))].map(
    ({ length }) => length,
  )
}

test('deleting a run leaves nothing of it and all of the others; an open run and a colleague’s are refused', async () => {
  const kept = await completedRun()
  const before = await stored()
  const id = await completedRun()
  const auditor = await acme.addMember('auditor', ['workflows', 'audit'])
  expect((await auditor.attempt('workflows.delete', { id })).status).toBe(403)
  await admin.do('workflows.delete', { id })
  expect(await stored()).toEqual(before)
  const { hits } = await admin.do('workflows.search', { query: 'walrus' })
  expect(hits.map(({ executionId }) => executionId)).toEqual([kept, kept, kept])

  const { execution_id: open } = await start(key, 'single')
  await expect(admin.do('workflows.delete', { id: open })).rejects.toThrow('Abandon it')
  await ok(key, 'workflow_control', { execution_id: open, action: 'abandon' })
  await admin.do('workflows.delete', { id: open })
  expect(await stored()).toEqual(before)
})

test('a retention period deletes ended runs and idle sessions, and nothing open, recent or of another company', async () => {
  const other = await app.addCompany('other')
  const longAgo = Date.now() - 31 * DAY_MS
  const [model] = await installation.query('SELECT * FROM "WorkflowExecution"')
  async function oldRun(handle: string, fields: object = {}) {
    const row = { ...model, id: newId('exe', longAgo), handle, updatedAt: longAgo, ...fields }
    const columns = Object.keys(row)
    await installation.query(
      `INSERT INTO "WorkflowExecution" (${columns.map((name) => `"${name}"`)}) VALUES (${columns.map(() => '?')})`,
      Object.values(row),
    )
  }
  for (const state of ['completed', 'failed', 'abandoned', 'idle', 'running', 'paused']) await oldRun(state, { state })
  await oldRun('lately', { updatedAt: Date.now() - 29 * DAY_MS })
  await oldRun('theirs', { companyId: other.id })
  const [idle, active] = [await ok(key, 'create_session'), await ok(key, 'create_session')]
  await installation.query('UPDATE "AgentSession" SET "lastActiveAt" = ? WHERE "id" <> ?', [
    new Date(longAgo).toISOString().replace('Z', '+00:00'),
    active.session_id,
  ])
  await installation.query('UPDATE "Company" SET "runRetentionDays" = 30 WHERE "id" = ?', [acme.id])
  await app.restart()

  const sessions = async () => (await admin.do('sessions.list')).items.map(({ id, executionId }) => executionId ?? id)
  await expect.poll(sessions).toEqual([active.session_id, model.id])
  expect(readdirSync(join(installation.dataDir, 'sessions/acme')).join()).not.toContain(idle.session_id)
  const left = await installation.query('SELECT "handle" FROM "WorkflowExecution" ORDER BY "handle"')
  expect(left.map(({ handle }) => handle)).toEqual([model.id, 'idle', 'lately', 'paused', 'running', 'theirs'])
})

test('an admin can delete a session that no member owns, and an auditor cannot', async () => {
  const { session_id: id } = await ok(key, 'create_session')
  const auditor = await acme.addMember('reader', ['subagents', 'audit'])
  expect((await auditor.attempt('sessions.delete', { id })).success).toBe(false)
  await admin.do('sessions.delete', { id })
  expect((await admin.attempt('sessions.get', { id })).status).toBe(404)
})
