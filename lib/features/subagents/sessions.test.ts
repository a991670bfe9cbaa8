import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, describe, expect, test } from 'vitest'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { startProvider } from '@/e2e/support/provider'

const provider = await startProvider()
const claude = { provider: 'anthropic', modelId: 'claude', baseUrl: provider.baseUrl.anthropic, apiKey: 'k' }
const app = await Gatehouse.start({
  init: ['--locale', 'en', '--sample'],
  env: { ...provider.env, SUBAGENT_MODELS: JSON.stringify({ claude }) },
})
const { acme } = app
const key = await acme.createKey({ enable: 'all' })
const folder = mkdtempSync(join(tmpdir(), 'gatehouse-grant-'))
writeFileSync(join(folder, 'notes.txt'), 'the berth is number 47\n')
afterEach(async () => {
  provider.reset()
  await grant([])
})
afterAll(async () => {
  await Promise.all([app.stop(), provider.close()])
  rmSync(folder, { recursive: true })
})

async function grant(roots) {
  await app.installation.query('UPDATE "Company" SET "fileRoots" = ?', [JSON.stringify(roots)])
  await acme.rightsChanged()
}
const create = async (args = {}, client = key) => (await client.call('create_session', args)).data.session_id
const send = (session_id, message, more = {}, client = key) =>
  client.call('send_message', { session_id, message, ...more })
const history = (session_id, more = {}) => key.call('get_session_history', { session_id, ...more })
const seen = () => provider.requests.at(-1).messages.map(({ text }) => text)
const readNotes = { calls: [{ name: 'read_file', arguments: { file_path: join(folder, 'notes.txt') } }] }
const transcriptsFolder = join(app.installation.dataDir, 'sessions/acme')
const transcriptOf = (id) => readdirSync(transcriptsFolder).find((name) => name.endsWith(`_${id}.md`))
function heldReply() {
  let release
  const reply = new Promise((resolve) => {
    release = resolve
  })
  provider.respond = () => reply
  return { release, asked: () => expect.poll(() => provider.requests.length).toBeGreaterThan(0) }
}

test('only the three reading tools are on by default', async () => {
  const names = await acme.toolNames()
  expect(names.filter((name) => /session|models|run_agent|send_message/.test(name))).toEqual([
    'list_models',
    'list_sessions',
    'get_session_history',
  ])
})

describe('run_agent', () => {
  test('answers with its calls in brief and its usage, and keeps no session', async () => {
    await grant([folder])
    provider.queue(readNotes, 'Berth 47')
    const { text, data } = await key.call('run_agent', { prompt: 'Which berth?', system_prompt: 'Be exact' })
    expect(text).toMatch(
      /^## Agent Result\n\nBerth 47\n\n## Tool Calls\n\n- read_file .*\n\n## Token Usage\n.*Total: 240$/s,
    )
    expect(text).not.toContain('number 47')
    expect(data).toMatchObject({ answer: 'Berth 47', usage: { total_tokens: 240 } })
    expect(provider.requests[1]).toMatchObject({ system: 'Be exact', last: { text: '1\tthe berth is number 47\n' } })
    expect((await key.call('list_sessions')).data.total).toBe(0)
  })

  test('can act as a workflow agent', async () => {
    await key.call('run_agent', { prompt: 'Look', agent: 'reviewer' })
    expect(provider.requests[0].system).toMatch(/review/i)
    expect((await key.call('run_agent', { prompt: 'Look', agent: 'nobody' })).text).toContain('reviewer')
  })

  test('over HTTP it reads no file without a grant, and none once the grant is withdrawn', async () => {
    provider.queue(readNotes, 'no luck')
    await key.call('run_agent', { prompt: 'Read it' })
    expect(provider.requests[0].tools).not.toContain('read_file')
    expect(seen().at(-1)).toContain('no tool "read_file"')

    await grant([folder])
    provider.respond = ({ last }) => (last.role === 'user' ? grant([]).then(() => readNotes) : 'no luck')
    await key.call('run_agent', { prompt: 'Read it' })
    expect(seen().at(-1)).toContain('withdrawn')
  })

  test('the data folder stays closed inside a granted folder', async () => {
    mkdirSync(transcriptsFolder, { recursive: true })
    writeFileSync(join(transcriptsFolder, 'other.md'), 'a private talk')
    await grant([app.installation.dataDir])
    provider.queue({ calls: [{ name: 'read_file', arguments: { file_path: 'sessions/acme/other.md' } }] })
    await key.call('run_agent', { prompt: 'Read it' })
    expect(seen().at(-1)).toContain('not readable')
  })

  test("it has the caller's read-only business tools, recorded under its own call", async () => {
    provider.queue({
      calls: [{ name: 'search_knowledge', arguments: { query: 'refund' } }, { name: 'search_knowledge' }],
    })
    await key.call('run_agent', { prompt: 'Refunds?' })
    expect(provider.requests[0].tools).toContain('search_knowledge')
    expect(provider.requests[0].tools.join()).not.toMatch(
      /create_knowledge|send_notification|run_agent|workflow|session/,
    )
    expect(seen().slice(-2)).toEqual([expect.stringMatching(/refund/i), expect.stringMatching(/^Error: .*query/)])
    const [parent, child] = (await acme.records()).slice(-2)
    expect(child).toMatchObject({ tool: 'search_knowledge', parentCallId: parent.id, status: 'success' })

    const bare = await acme.createKey({ capabilities: ['subagents'], enable: ['run_agent'] })
    await bare.call('run_agent', { prompt: 'Refunds?' })
    expect(provider.requests.at(-1).tools).toEqual([])
  })

  test('a key revoked during a run gets no further request', async () => {
    const doomed = await acme.createKey({ enable: 'all' })
    provider.respond = () => acme.admin.do('keys.revoke', { id: doomed.keyId }).then(() => readNotes)
    expect((await doomed.call('run_agent', { prompt: 'Go' })).isError).toBe(true)
    expect(provider.requests).toHaveLength(1)
  })
})

describe('a session', () => {
  test('remembers its turns and tool results after kill -9, on any model, without the interrupted turn', async () => {
    await grant([folder])
    const id = await create({ system_prompt: 'Harbour master' })
    provider.queue(readNotes, 'Berth 47')
    expect((await send(id, 'Which berth?')).text).toMatch(/^## Response\n\nBerth 47.*Messages in session: 4$/s)
    provider.reset()
    const { asked } = heldReply()
    const lost = send(id, 'Lost in the crash').catch(() => {})
    await asked()
    await app.restart()
    await lost
    provider.reset()

    await expect.poll(async () => (await history(id)).text).toContain('The process stopped before')
    await send(id, 'And again?', { model: 'claude' })
    expect(provider.requests[0]).toMatchObject({ format: 'anthropic', system: 'Harbour master' })
    expect(seen()).toEqual(['Which berth?', '', '1\tthe berth is number 47\n', 'Berth 47', 'And again?'])
  })

  test('a failed turn is shown, paid for, and left out of what the model sees', async () => {
    const id = await create()
    provider.queue({ calls: [{ name: 'missing' }] }, { status: 402, error: 'no credit' })
    expect(await send(id, 'first')).toMatchObject({ isError: true, text: expect.stringContaining('no credit') })
    expect((await history(id)).data.status).toBe('failed')
    expect((await acme.admin.do('sessions.get', { id })).inputTokens).toBe(100)
    await send(id, 'second')
    expect(seen()).toEqual(['second'])
  })

  test('takes one message at a time', async () => {
    const id = await create()
    const { release } = heldReply()
    let refused = 0
    const replies = [1, 2, 3, 4, 5].map((n) => send(id, `message ${n}`))
    for (const reply of replies) reply.then(({ text }) => text.includes('still answering') && refused++)
    await expect.poll(() => refused).toBe(4)
    release('one answer')
    await Promise.all(replies)
    expect((await history(id)).data.total).toBe(2)
  })

  test('tools can be narrowed or switched off for one message', async () => {
    await grant([folder])
    const id = await create()
    await send(id, 'a', { tools: ['grep', 'glob'] })
    await send(id, 'b', { enable_tools: false })
    expect(provider.requests.map(({ tools }) => tools)).toEqual([['grep', 'glob'], []])
    expect((await send(id, 'c', { tools: ['bash'] })).text).toMatch(/no tool "bash".*read_file/)
  })

  test('is listed with an id that works when copied, has a transcript, and is deleted with it', async () => {
    const id = await create()
    await send(id, '你好 | \u{1F6A2}')
    const row = (await key.call('list_sessions')).text.split('\n')[4]
    expect(row).toMatch(/^\| `ses_\w+` \| test-model \| 2 \| \d{4}-/)
    const copied = row.split(' | ')[0].slice(2)
    expect((await history(copied)).text).toMatch(/^## Session History.*### User\n\n你好.*### Assistant\n\nYou said/s)

    expect(transcriptOf(id)).toMatch(/^\d{8}T\d{6}_ses_/)
    const file = readFileSync(join(transcriptsFolder, transcriptOf(id)), 'utf8')
    expect(file).toContain('You said: 你好')
    expect(await (await acme.admin.request('sessions.transcript', { id })).text()).toBe(file)

    await key.call('delete_session', { session_id: id })
    expect(transcriptOf(id)).toBeUndefined()
    expect((await history(id)).text).toContain('no session')
    expect(await app.installation.query('SELECT 1 FROM "AgentTurn" WHERE "sessionId" = ?', [id])).toEqual([])
  })

  test('a transcript that missed a turn is made whole by the next', async () => {
    const id = await create()
    const file = join(transcriptsFolder, transcriptOf(id))
    await send(id, 'served elsewhere')
    writeFileSync(file, 'stale')
    utimesSync(file, 1, 1)
    await send(id, 'served here')
    expect(readFileSync(file, 'utf8')).toMatch(/^# Session.*served elsewhere.*served here/s)
  })

  test('deleting it stops its run and leaves no transcript behind', async () => {
    const id = await create()
    const { asked } = heldReply()
    const reply = send(id, 'slow')
    await asked()
    await key.call('delete_session', { session_id: id })
    expect((await reply).text).toContain('cancelled')
    expect(transcriptOf(id)).toBeUndefined()
  })

  test('a long history comes in pages that miss nothing, the newest by default', async () => {
    const id = await create()
    for (let turn = 0; turn < 6; turn++) await send(id, `${turn} ${'x'.repeat(9000)}`)
    const starts = []
    for (let offset = 0; offset !== undefined;) {
      const { data } = await history(id, { offset })
      expect(data.messages.length).toBeLessThan(12)
      starts.push(...data.messages.filter(({ role }) => role === 'user').map(({ content }) => content[0]))
      offset = data.next_offset
    }
    expect(starts.join('')).toBe('012345')
    expect((await history(id)).data.messages.at(-1).content).toMatch(/^You said: 5/)
  })

  test('text that PostgreSQL refuses in a column survives in a reply', async () => {
    const id = await create()
    provider.queue('a\0b')
    await send(id, 'hi')
    expect((await history(id)).data.messages[1].content).toBe('a\0b')
  })
})

describe('who sees a session', () => {
  const personalKey = ({ memberId }, settings = {}) => acme.createKey({ enable: 'all', memberId, ...settings })

  test("one employee cannot see another's, by any tool or page; an auditor can read but not delete", async () => {
    const rights = ['mcp.personal', 'subagents']
    const [ann, bob] = [await acme.addMember('ann', rights), await acme.addMember('bob', rights)]
    const [annKey, bobKey] = [await personalKey(ann), await personalKey(bob)]
    const id = await create({}, annKey)
    await send(id, 'my salary', {}, annKey)

    for (const stranger of [bobKey, key]) {
      expect((await stranger.call('list_sessions')).text).not.toContain(id)
      for (const tool of ['get_session_history', 'send_message', 'delete_session']) {
        expect((await stranger.call(tool, { session_id: id, message: 'hi' })).text).toContain('There is no session')
      }
    }
    expect((await bob.do('sessions.list', { search: 'salary' })).total).toBe(0)
    for (const operation of ['sessions.get', 'sessions.transcript', 'sessions.delete']) {
      expect((await bob.attempt(operation, { id })).status).toBe(404)
    }
    expect((await ann.do('sessions.list')).items).toMatchObject([{ id, title: 'my salary' }])
    expect((await acme.admin.do('sessions.get', { id })).turns).toHaveLength(1)
    expect((await acme.admin.attempt('sessions.delete', { id })).status).toBe(404)

    const narrowed = await personalKey(ann, { categoryIds: [] })
    expect((await narrowed.call('list_sessions')).data.total).toBe(0)
  })
})

test('a run that outlasts the wait answers with a session id and goes on', async () => {
  await app.restart('SIGKILL', { GATEHOUSE_CALL_TIMEOUT: '4' })
  const existing = await create()
  const { release } = heldReply()
  const replies = await Promise.all([key.call('run_agent', { prompt: 'Take your time' }), send(existing, 'You too')])
  const ids = replies.map(({ data }) => data.session_id)
  for (const [index, { text, isError }] of replies.entries()) {
    expect({ isError, text }).toEqual({ isError: false, text: expect.stringContaining(ids[index]) })
    expect((await history(ids[index])).data.status).toBe('running')
  }
  release('at last')
  for (const id of ids) await expect.poll(async () => (await history(id)).data.messages.at(-1).content).toBe('at last')
})
