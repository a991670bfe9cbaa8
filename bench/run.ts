// `npm run bench -- NAME [ARGS]` runs bench/NAME.ts. Without a name it runs the main benchmark.
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'

const [name = 'gateway', ...args] = process.argv.slice(2)
const { default: run } = readdirSync(import.meta.dirname).includes(`${name}.ts`)
  ? await import(`./${name}.ts`)
  : { default: undefined }
if (typeof run !== 'function') {
  console.error(`There is no benchmark named ${name}. docs/performance.md lists them.`)
  process.exit(1)
}
const database = process.env.TEST_POSTGRES_URL ? 'PostgreSQL' : 'SQLite'
console.log(`${name}: Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}, ${database}\n`)
await run(args)
process.exit()
