// Bundles the CLI, the server and the worker thread into dist/. What is imported lazily becomes a chunk of its own.
import fs from 'node:fs'
import { build } from 'esbuild'

// Finding and reading a package's files is most of a launch, so packages are bundled too. These hold native code,
// look for their own files, or are large and loaded on first use. Prisma's SQLite adapter must be bundled: installed, it
// brings its own better-sqlite3, and two copies of SQLite in one process release each other's file locks.
const external = [
  '@langchain/*',
  '@node-rs/*',
  '@prisma/adapter-pg',
  '@prisma/client',
  '@prisma/driver-adapter-utils',
  '@vscode/ripgrep',
  'better-sqlite3',
  'ioredis',
  'next',
  'next-auth',
  'pg',
  'pino',
  'piscina',
  'prom-client',
  'undici',
]

export const options = {
  entryPoints: { cli: 'lib/transports/cli/main.ts', worker: 'lib/transports/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  external,
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  platform: 'node',
  format: 'esm',
  target: 'node26',
  logLevel: 'warning',
}

if (process.argv[1] === import.meta.filename) {
  fs.rmSync('dist', { recursive: true, force: true })
  await build(options).catch(() => process.exit(1))
}
