// Runs server scenarios of the official conformance suite against the built server. See docs/mcp.md.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { freePort } from '@/e2e/support/services'

const scenarios = ['server-initialize', 'ping', 'tools-list', 'http-header-validation', 'dns-rebinding-protection']
const [suite = 'npx', ...suiteArgs] = process.argv[2]
  ? process.argv.slice(2)
  : ['npx', '-y', '@modelcontextprotocol/conformance@0.2.0-alpha.12']

const port = await freePort()
const origin = `http://localhost:${port}`
const app = await Gatehouse.start({ env: { GATEHOUSE_ALLOWED_ORIGINS: origin }, init: ['--sample'] })

// The suite cannot send a key, so this adds one and passes everything else on as it came.
const proxy = createServer((incoming, outgoing) => {
  const headers = [...incoming.rawHeaders, 'authorization', `Bearer ${app.acme.key}`, 'x-customer-code', 'acme']
  const target = { host: '127.0.0.1', port: app.server.port, path: incoming.url, method: incoming.method, headers }
  incoming.pipe(
    request(target, (answer) => answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.rawHeaders))),
  )
}).listen(port, '127.0.0.1')

const failed: string[] = []
for (const scenario of scenarios) {
  const run = spawn(suite, [...suiteArgs, 'server', '--url', `${origin}/mcp`, '--scenario', scenario], {
    stdio: 'inherit',
  })
  if ((await once(run, 'exit'))[0] !== 0) failed.push(scenario)
}
proxy.close()
await app.stop()
console.log(`\n${scenarios.length - failed.length} passed, ${failed.length} failed`, ...failed)
process.exit(failed.length)
