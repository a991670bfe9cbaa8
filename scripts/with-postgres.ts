// Runs a command with TEST_POSTGRES_URL naming a throwaway PostgreSQL server.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { startPostgres } from '@/e2e/support/services'

const [command = '', ...args] = process.argv.slice(2)
const postgres = await startPostgres()
try {
  const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, TEST_POSTGRES_URL: postgres.url } })
  process.exitCode = (await once(child, 'exit'))[0] ?? 1
} finally {
  await postgres.remove()
}
