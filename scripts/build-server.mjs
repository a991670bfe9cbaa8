// Bundles the CLI, the server and the worker thread into dist/. What is imported lazily becomes a chunk of its own.
import fs from 'node:fs'
import { build } from 'esbuild'

export const options = {
  entryPoints: { cli: 'lib/transports/cli/main.ts', worker: 'lib/transports/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
}

if (process.argv[1] === import.meta.filename) {
  fs.rmSync('dist', { recursive: true, force: true })
  await build(options).catch(() => process.exit(1))
}
