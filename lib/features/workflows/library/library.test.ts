import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import { afterAll, expect, test } from 'vitest'
import { Gatehouse, type Loose } from '@/e2e/support/gatehouse'
import { addWorkflow, finish, ok, read, start, workflowKey, workflowSource } from '@/e2e/support/workflows'

const folder = fs.mkdtempSync(path.join(tmpdir(), 'gatehouse-content-'))
const app = await Gatehouse.start({ init: ['--locale', 'en'], env: { MIDEX_CONTENT_PATH: folder } })
afterAll(async () => {
  await app.stop()
  fs.rmSync(folder, { recursive: true })
})
const { admin } = app.acme
const key = await workflowKey(app.acme)
const other = await app.addCompany('other', ['--locale', 'en'])

const agentSource = (name: string, body: string) => `---\nname: ${name}\ndescription: For a test\n---\n${body}\n`
const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])))
const importing = (fileName: string, bytes: Uint8Array, apply = true) =>
  admin.attempt('library.import', { fileName, apply }, bytes as BodyInit)

async function override(kind: string, name: string, source: string) {
  const { version } = await admin.do('library.get', { kind, name })
  return admin.do('library.save', { kind, source, basedOn: { name, version } })
}

test('every built-in definition is valid', async () => {
  expect((await admin.do('library.list')).map(({ problems }: Loose) => problems)).toEqual(Array(27).fill([]))
})

test('the Chinese built-ins differ from the English ones in their texts alone, and leave none untranslated', async () => {
  const chinese = await app.addCompany('chinese', ['--locale', 'zh-CN'])
  const withoutTexts = (value: object) =>
    JSON.stringify(value, (name, field) => (['title', 'description', 'content'].includes(name) ? undefined : field))
  const entries = await other.admin.do('library.list')
  expect(entries).toHaveLength(27)
  for (const { kind, name } of entries) {
    const uri = `${kind === 'workflow' ? 'workflow_details' : `${kind}s`}/${name}`
    const translated = await read(chinese, uri)
    expect(withoutTexts(translated)).toBe(withoutTexts(await read(other, uri)))
    const ofPhases = (translated.phases ?? []).flatMap(({ title, description }: Loose) => [title, description])
    expect(translated.title).toBeTruthy()
    for (const text of [translated.description, translated.content, ...ofPhases]) expect(text).toMatch(/\p{sc=Han}/u)
  }
  expect((await start(await workflowKey(chinese), 'bug-fix')).agent_content).toContain('你是调试员')

  // An export that a Chinese reader made overrides nothing when an English one imports it.
  const exported = fs.readFileSync('content/zh-CN/workflows/bug-fix.md', 'utf8')
  for (const text of [exported, exported.replaceAll(': ', ':\u00A0').replaceAll('\n', ' \r\n')]) {
    expect((await importing('bug-fix.md', strToU8(text))).data.items).toMatchObject([{ change: 'unchanged' }])
  }
})

test('an execution keeps the definitions it started with, and removing an override restores the built-in', async () => {
  const before = await start(key, 'bug-fix')
  await override('agent', 'implementer', agentSource('implementer', 'Our own implementer'))
  await override('workflow', 'bug-fix', workflowSource('bug-fix', 'only'))
  await app.restart()
  expect(await finish(key, before)).toMatchObject({
    step_name: 'fix',
    agent_content: expect.stringContaining('You are the implementer'),
  })
  expect((await start(key, 'bug-fix')).step_name).toBe('only')
  expect((await read(other, 'workflow_details/bug-fix')).phases).toHaveLength(3)
  await admin.do('library.remove', { kind: 'workflow', name: 'bug-fix' })
  expect((await finish(key, await start(key, 'bug-fix'))).agent_content).toBe('Our own implementer')
})

test('saving refuses an unknown agent with its line, a taken name and a stale edit; an agent in use stays', async () => {
  const source = workflowSource('ours', 'a', 'b').replace('reviewer, phase: b', '法务, phase: b')
  expect((await admin.do('library.check', { kind: 'workflow', source })).problems).toMatchObject([{ line: 6 }])
  await expect(admin.do('library.save', { kind: 'workflow', source })).rejects.toThrow(
    'workflows/ours.md, line 6: There is no agent named "法务"',
  )
  await admin.do('library.save', { kind: 'agent', source: agentSource('法务', '审查合同') })
  await admin.do('library.save', { kind: 'workflow', source })
  expect((await read(key, `agents/${encodeURIComponent('法务')}`)).content).toBe('审查合同')
  await expect(admin.do('library.remove', { kind: 'agent', name: '法务' })).rejects.toThrow('use this agent: ours')
  await expect(addWorkflow(app.acme, 'ours', 'x')).rejects.toThrow('already exists')

  const basedOn = { name: 'ours', version: (await admin.do('library.get', { kind: 'workflow', name: 'ours' })).version }
  const edits = await Promise.all(
    ['x', 'y'].map((phase) =>
      admin.attempt('library.save', { kind: 'workflow', source: workflowSource('ours', phase), basedOn }),
    ),
  )
  expect(edits.map(({ status }) => status).sort()).toEqual([200, 409])
})

test("a folder's files count at once and for the first company only; a faulty one is refused, not passed over", async () => {
  const file = path.join(folder, 'workflows/docs.md')
  fs.mkdirSync(path.dirname(file))
  fs.writeFileSync(path.join(folder, 'workflows/README.md'), 'About this folder')
  fs.writeFileSync(file, workflowSource('parallel-documentation-review', 'skim'))
  expect((await start(key, 'parallel-documentation-review')).step_name).toBe('skim')
  expect((await read(other, 'workflow_details/parallel-documentation-review')).phases).toHaveLength(5)

  fs.writeFileSync(file, workflowSource('parallel-documentation-review', 'skim, aproval: true'))
  const problem = 'workflows/docs.md, line 5: Unknown field "aproval"'
  await expect(start(key, 'parallel-documentation-review')).rejects.toThrow(problem)
  expect((await ok(key, 'workflow_list')).problems).toEqual([expect.stringContaining(problem)])
  expect((await start(key, 'bug-fix')).step_name).toBe('diagnose')
  fs.rmSync(file)
})

test('an import is previewed, checked as a whole and applied all or nothing', async () => {
  const workflow = workflowSource('translate', 'a').replace('reviewer', 'translator')
  const files = {
    'w.md': workflow,
    't.md': agentSource('translator', 'Translate'),
    'notes.txt': '',
    '__MACOSX/._w.md': '',
  }
  expect((await importing('a.zip', zipOf({ ...files, 'bad.md': '# No front matter' }))).message).toContain(
    'bad.md, line 1',
  )
  expect((await importing('a.zip', zipOf({ ...files, 'twin.md': workflow }))).message).toContain(
    'twin.md, line 2: "translate" is also defined in w.md',
  )
  const changes = async (apply: boolean) =>
    (await importing('a.zip', zipOf(files), apply)).data.items.map(({ change }: Loose) => change).join()
  expect([await changes(false), await changes(true), await changes(true)]).toEqual([
    'created,created',
    'created,created',
    'unchanged,unchanged',
  ])
  expect((await importing('a.zip', zipOf(files))).data.skipped).toEqual(['notes.txt'])
  expect((await importing('a.zip', strToU8('no zip'))).message).toContain('cannot be read as a ZIP')
  expect((await importing('a.zip', zipOf({ 'big.md': ' '.repeat(11_000_000) }))).status).toBe(413)
})

test.each(['gbk', 'utf16', 'utf8'])('a file saved on Windows as %s reads the same', async (encoding) => {
  const body = '请逐条审查合同中的付款、违约和保密条款，并给出修改建议。'
  const source = agentSource(encoding, body).replaceAll('\n', '\r\n')
  await importing('agent.md', iconv.encode(source, encoding, { addBOM: encoding !== 'gbk' }))
  expect((await read(key, `agents/${encoding}`)).content).toBe(body)
})

test('an export imports again unchanged, and gives another company the same library', async () => {
  await admin.do('library.save', { kind: 'rule', source: agentSource('plain-rule', 'No globs') })
  const exported = async (user: Loose) => new Uint8Array(await (await user.request('library.export')).arrayBuffer())
  const zip = await exported(admin)
  expect(new Set((await importing('library.zip', zip)).data.items.map(({ change }: Loose) => change))).toEqual(
    new Set(['unchanged']),
  )
  await other.admin.do('library.import', { fileName: 'library.zip', apply: true }, zip)
  expect(unzipSync(await exported(other.admin))).toEqual(unzipSync(zip))

  const rule = await (await admin.request('library.export', { only: { kind: 'rule', name: 'plain-rule' } })).text()
  expect((await importing('plain-rule.md', strToU8(rule))).data.items).toEqual([
    { kind: 'rule', name: 'plain-rule', change: 'unchanged' },
  ])
})
