import { execFileSync } from 'node:child_process'
import { generateKeyPairSync } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import iconv from 'iconv-lite'
import { afterAll, describe, expect, test } from 'vitest'
import { fileTools } from './file-tools'

const base = mkdtempSync(join(tmpdir(), 'gatehouse-files-'))
afterAll(() => rmSync(base, { recursive: true }))

const SECRET = 'TOPSECRET'
const closedFiles = [
  '.env',
  '.env.production',
  'src/.ENV.local',
  '.git/config',
  '.ssh/known_hosts',
  '.aws/credentials',
  '.npmrc',
  '.netrc',
  'certs/server.key',
  'id_ed25519',
  '.mcp.json',
  '.cursor/mcp.json',
  '.claude/settings.local.json',
  'data/gatehouse.txt',
  'build/out.js',
  'debug.log',
  'src/local.json',
  'src/deep/trace.log',
]
const privateKey = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' })

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

function makeProject(name, inRepository) {
  const parent = join(base, name)
  const root = join(parent, 'app')
  for (const file of closedFiles) if (inRepository || file !== '.git/config') write(join(root, file), SECRET)
  const files = {
    '.gitignore': 'build/\n*.log\n!keep.log\n',
    'src/.gitignore': 'local.json\n',
    'src/main.ts': 'const greeting = "你好"\r\nexport const Answer = 42\r\n',
    'src/deep/util.ts': 'export const answer = 1\n',
    'keep.log': 'kept\n',
    '..notes': 'two dots\n',
    'long.txt': Array.from({ length: 3000 }, (_, i) => `row ${i + 1}`).join('\n'),
    'minified.js': `${'a'.repeat(9000)}needle${'b'.repeat(9000)}`,
    'image.png': Buffer.from([0x89, 0x50, 0, 0, 0, 1, 0, 0, 0xff]),
    deploy: `${privateKey}${SECRET}`,
    'account.json': JSON.stringify({ private_key: privateKey, note: SECRET }),
    '../outside.txt': SECRET,
    '../app-secrets/key.txt': SECRET,
  }
  for (const [file, text] of Object.entries(files)) write(join(root, file), text)
  symlinkSync(join(parent, 'outside.txt'), join(root, 'link-out.txt'))
  symlinkSync(join(parent, 'app-secrets'), join(root, 'linked-folder'))
  symlinkSync(join(root, '.env'), join(root, 'innocent.txt'))
  symlinkSync(join(root, 'src/main.ts'), join(root, 'link-in.ts'))
  execFileSync('mkfifo', [join(root, 'pipe')])
  return root
}

const caller = (access) => (name, args) =>
  fileTools(access)
    .find((tool) => tool.name === name)
    .run(args)
    .catch((error) => `${error.name}: ${error.message}`)

describe.each([
  ['a repository', true],
  ['a plain folder', false],
])('in %s', (name, inRepository) => {
  const root = makeProject(name, inRepository)
  const call = caller({ roots: [root], closedFolders: [join(root, 'data')] })
  const forbidden = [
    ...closedFiles,
    ...['deploy', 'account.json', 'innocent.txt', 'pipe', 'link-out.txt', 'linked-folder', 'linked-folder/key.txt'],
    ...['..', '../outside.txt', 'src/../../outside.txt', '../app-secrets/key.txt', `${root}-secrets`, 'build', 'data'],
  ]

  test.each(forbidden)('%s is refused by every tool', async (path) => {
    const replies = await Promise.all([
      call('read_file', { file_path: path }),
      call('file_info', { file_path: path }),
      call('list_directory', { directory_path: path }),
      call('grep', { pattern: '.', path }),
      call('glob', { pattern: '*', path }),
    ])
    for (const reply of replies) expect(reply).toMatch(/^AppError: .*(not readable|outside the readable)/)
  })

  test('searches and listings of allowed folders leave out what is refused', async () => {
    for (const path of ['.', 'src', 'src/deep'])
      expect(await call('grep', { pattern: SECRET, path })).toBe('No matches.')
    const open =
      '..notes .gitignore image.png keep.log long.txt minified.js src/.gitignore src/deep/util.ts src/main.ts'
    for (const pattern of ['*', '**/*']) expect((await call('glob', { pattern })).split('\n')).toEqual(open.split(' '))
    for (const pattern of ['.env*', 'build/**', '../*', `${root}-secrets/*`, 'linked-folder/*']) {
      expect(await call('glob', { pattern })).toBe('No files match.')
    }
    const listing = await call('list_directory', { directory_path: '.', show_hidden: true })
    expect(listing).toMatch(/^link-in\.ts\t\d+ bytes\t\d{4}-/m)
    expect(listing).not.toMatch(/\.env|\.git\/|build|data|link-out|innocent|deploy|debug/)
  })

  test('shell syntax and options in a pattern are only a pattern', async () => {
    const marker = join(root, 'made-by-shell')
    for (const pattern of [
      `x"; touch "${marker}`,
      `$(touch '${marker}')`,
      `\`touch '${marker}'\``,
      '--no-ignore',
      '-uuu',
    ]) {
      expect(await call('grep', { pattern })).toBe('No matches.')
      expect(await call('glob', { pattern })).toBe('No files match.')
    }
    expect(existsSync(marker)).toBe(false)
  })

  test('no path made of these parts reaches a secret', async () => {
    const part = fc.constantFrom('..', '.', '', 'app', 'src', 'linked-folder', 'app-secrets', 'build', 'data')
    const last = fc.constantFrom('key.txt', 'outside.txt', '.env', 'out.js', 'gatehouse.txt', 'local.json')
    await fc.assert(
      fc.property(fc.array(part, { maxLength: 4 }), last, async (parts, file) => {
        expect(await call('read_file', { file_path: ['.', ...parts, file].join('/') })).toMatch(/^AppError/)
      }),
      { seed: 5, numRuns: 300 },
    )
  })

  test('a root inside a repository keeps the rules above it', async () => {
    const inner = caller({ roots: [join(root, 'src')], closedFolders: [] })
    expect(await inner('read_file', { file_path: 'deep/trace.log' })).toContain(inRepository ? 'not readable' : SECRET)
  })
})

describe('reading', () => {
  const root = makeProject('reading', true)
  const call = caller({ roots: [root], closedFolders: [] })

  test('a file reads the same by relative path, absolute path and link within the root', async () => {
    for (const file_path of ['src/main.ts', join(root, 'src/main.ts'), 'link-in.ts']) {
      expect(await call('read_file', { file_path, offset: null })).toBe(
        '1\tconst greeting = "你好"\n2\texport const Answer = 42\n',
      )
    }
    expect(await call('file_info', { file_path: 'keep.log' })).toContain('Type: file\nSize: 5 bytes')
  })

  test.each(['utf-8', 'gbk', 'utf-16le'])('a file saved as %s reads the same', async (encoding) => {
    const text = '第一章 进出口货物的申报与查验'
    write(join(root, 'notes.md'), iconv.encode(text, encoding, { addBOM: encoding !== 'gbk' }))
    expect(await call('read_file', { file_path: 'notes.md' })).toBe(`1\t${text}\n`)
  })

  test('every cut result says so', async () => {
    expect(await call('read_file', { file_path: 'long.txt', offset: 10, max_lines: 2 })).toBe(
      '11\trow 11\n12\trow 12\n[Cut after line 12 of 3000. Continue with offset 12.]',
    )
    expect(await call('read_file', { file_path: 'minified.js' })).toMatch(/^1\ta{2000} \[line cut\]/)
    expect(await call('grep', { pattern: 'needle' })).toMatch(/^minified.js:1:a{120}needleb+ \[line cut\]$/)
    expect(await call('grep', { pattern: '^row', path: 'long.txt', max_results: 2 })).toMatch(
      /^long.txt:1:row 1\nlong.txt:2:row 2\n\[Cut at 2 matches/,
    )
  })

  test('grep and glob find what is there', async () => {
    expect(await call('grep', { pattern: 'answer = \\d+$', ignore_case: true })).toBe(
      'src/deep/util.ts:1:export const answer = 1\nsrc/main.ts:2:export const Answer = 42',
    )
    expect(await call('glob', { pattern: 'src/**/*.ts' })).toBe('src/deep/util.ts\nsrc/main.ts')
    expect(await call('glob', { pattern: './*.ts', path: 'src' })).toBe('src/main.ts')
  })

  test('bad input is named', async () => {
    expect(await call('grep', { pattern: '(' })).toMatch(/pattern is not valid.*unclosed group/s)
    expect(await call('glob', { pattern: '[' })).toContain('pattern is not valid')
    expect(await call('read_file', {})).toContain('file_path')
    expect(await call('grep', { pattern: 'a\0' })).toContain('NUL')
    expect(await call('read_file', { file_path: 'src' })).toContain('is a directory')
    expect(await call('read_file', { file_path: 'image.png' })).toContain('not a text file')
    write(join(root, 'huge.txt'), 'x'.repeat(6 * 1024 * 1024))
    expect(await call('read_file', { file_path: 'huge.txt' })).toContain('larger than 5 MB')
  })

  test('a granted folder is readable even if its repository ignores it', async () => {
    const granted = caller({ roots: [join(root, 'build')], closedFolders: [] })
    expect(await granted('read_file', { file_path: 'out.js' })).toContain(SECRET)
    expect(await granted('grep', { pattern: SECRET })).toContain('out.js')
  })

  test('without a root there are no file tools', () => {
    expect(fileTools({ roots: [], closedFolders: [] })).toEqual([])
  })
})
