// Next reloads the pages; this restarts the server around it whenever lib/ changes.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { context } from 'esbuild'
import { options } from './build-server.mjs'

let server

async function restart({ errors }) {
  if (errors.length > 0) return
  if (server?.kill()) await once(server, 'exit')
  const args = ['bin/gatehouse.mjs', 'serve', '--dev', ...process.argv.slice(2)]
  server = spawn(process.execPath, args, { stdio: 'inherit' })
}

const watcher = await context({ ...options, plugins: [{ name: 'restart', setup: (build) => build.onEnd(restart) }] })
await watcher.watch()
