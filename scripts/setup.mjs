// Installs and builds, skipping each step whose inputs are unchanged. `node scripts/setup.mjs STEP` stops after STEP.
// It imports no package, since it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import '../bin/require-node.mjs'

process.chdir(path.join(import.meta.dirname, '..'))

// As npm's `prepare` script it follows an install, which is how an install from a git address gets its build.
const afterInstall = process.env.npm_lifecycle_event === 'prepare'
if (afterInstall && (process.env.GATEHOUSE_IN_SETUP || !fs.existsSync('node_modules/esbuild'))) process.exit()

const steps = [
  {
    name: 'packages',
    doing: 'Installing packages (the first time, this can take a minute or two)',
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.stamp',
    alreadyDone: afterInstall,
    command: 'npm ci --include=dev --no-audit --no-fund --loglevel=error',
  },
  {
    name: 'client',
    doing: 'Generating the database client',
    inputs: ['package-lock.json', 'prisma/schema'],
    stamp: 'lib/core/db/generated/.stamp',
    command: 'node scripts/prisma/generate.mjs',
  },
  {
    name: 'server',
    doing: 'Building the server',
    inputs: ['package-lock.json', 'lib', 'scripts/build-server.mjs'],
    stamp: 'dist/.stamp',
    command: 'node scripts/build-server.mjs',
  },
  {
    name: 'console',
    doing: 'Building the console (up to a minute)',
    inputs: ['package-lock.json', 'next.config.ts', 'app', 'components', 'lib', 'public'],
    stamp: '.next/.stamp',
    command: 'node node_modules/next/dist/bin/next build && node scripts/list-links.mjs',
  },
]

function filesIn(input) {
  if (!fs.existsSync(input)) return []
  if (fs.statSync(input).isFile()) return input.endsWith('.test.ts') ? [] : [input]
  return fs.readdirSync(input).flatMap((name) => filesIn(path.join(input, name)))
}

function fingerprint({ inputs }) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesIn).sort()) hash.update(file).update(fs.readFileSync(file))
  return hash.digest('hex')
}

for (const step of steps) {
  const wanted = fingerprint(step)
  if (step.alreadyDone) fs.writeFileSync(step.stamp, wanted)
  if (!fs.existsSync(step.stamp) || fs.readFileSync(step.stamp, 'utf8') !== wanted) {
    console.error(`${step.doing}…`)
    const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', GATEHOUSE_IN_SETUP: '1' }
    const { status, stdout } = spawnSync(step.command, { shell: true, stdio: ['ignore', 'pipe', 2], env })
    if (status !== 0) {
      // A build's report is of use only when it fails.
      fs.writeSync(2, stdout ?? '')
      process.exit(status ?? 1)
    }
    fs.writeFileSync(step.stamp, wanted)
  }
  if (step.name === process.argv[2]) break
}
