// `node scripts/check-package.ts tarball|git` installs Gatehouse in an empty folder outside the checkout, by that route,
// and does the main job there: the wizard in a browser, a real client's call, the record, and stdio.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'

const root = path.join(import.meta.dirname, '..')
using scratch = fs.mkdtempDisposableSync(path.join(tmpdir(), 'gatehouse-install-'))
const folder = scratch.path
const run = (cwd: string, command: string, ...args: string[]) => execFileSync(command, args, { cwd, stdio: 'inherit' })

function packed(): string {
  run(root, 'npm', 'pack', '--loglevel=error', '--pack-destination', folder)
  return `./${fs.readdirSync(folder)[0]}`
}

const source = process.argv[2] === 'git' ? `git+${pathToFileURL(root)}` : packed()
fs.writeFileSync(path.join(folder, 'package.json'), '{}')
run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source)
const sqlites = fs.globSync('**/node_modules/better-sqlite3/package.json', { cwd: folder })
if (sqlites.length !== 1) throw new Error(`Exactly one SQLite may be installed, but there are: ${sqlites}`)
process.env.TEST_GATEHOUSE_COMMAND = path.join(folder, 'node_modules/.bin/gatehouse')
run(root, 'npx', 'playwright', 'test', 'first-run')

const input = '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"workflow_list","arguments":{}}}\n'
const env = { ...process.env, GATEHOUSE_DATA_DIR: path.join(folder, 'data') }
const reply = execFileSync(process.env.TEST_GATEHOUSE_COMMAND, ['stdio'], {
  input,
  env,
  cwd: folder,
  encoding: 'utf8',
})
if (!reply.includes('parallel-code-review')) throw new Error(`stdio answered: ${reply}`)
console.log(`The installed package works on Node ${process.version}.`)
