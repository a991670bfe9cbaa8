import { exec } from 'node:child_process'
import { promisify } from 'node:util'
import { afterAll, expect, test } from 'vitest'
import { canReach, clientsFor, curlCommand } from '@/components/connect/clients'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { translator } from '@/lib/shared/i18n'

const app = await Gatehouse.start()
afterAll(() => app.stop())
const site = { publicUrl: app.url, companyCode: 'acme' }
const clients = clientsFor(site, app.acme.key, translator('en'))
const shell = async (command: string) =>
  (await promisify(exec)(command, { env: app.installation.env as NodeJS.ProcessEnv })).stdout

async function statusWith({ url, headers }: { url: string; headers: Record<string, string> }): Promise<number> {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })
  return (await fetch(url, { method: 'POST', headers: { ...headers, 'content-type': 'application/json' }, body }))
    .status
}

test.each(['cursor', 'vscode', 'qwen', 'workBuddy', 'generic'] as const)(
  'the address and headers in the JSON for %s are admitted',
  async (id) => {
    const config = JSON.parse(clients[id].config as string)
    expect(await statusWith((config.mcpServers ?? config.servers)?.gatehouse ?? config)).toBe(200)
  },
)

test('a shell hands Claude Code an address and headers that are admitted', async () => {
  const words = (await shell(`claude() { printf '%s\\n' "$@"; }; ${clients.claudeCode.config}`)).trim().split('\n')
  const headers = Object.fromEntries(
    words.filter((_, at) => words[at - 1] === '--header').map((header) => header.split(': ')),
  )
  expect(words.slice(0, 5)).toEqual(['mcp', 'add', '--transport', 'http', 'gatehouse'])
  expect(await statusWith({ url: words[5]!, headers })).toBe(200)
})

test('typed text stays text in the playground’s curl command', async () => {
  const query = `it's $HOME "quoted" \`true\``
  await shell(curlCommand(site, app.acme.key, 'tools/call', { name: 'search_knowledge', arguments: { query } }))
  expect(JSON.parse((await app.acme.records()).at(-1).arguments).query).toBe(query)
})

test('a client that signs in is given an address that tells it where', async () => {
  const { url } = JSON.parse(clients.genericOAuth.config as string).mcpServers.gatehouse
  const response = await fetch(url, { method: 'POST', body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' }) })
  expect(response.headers.get('www-authenticate')).toContain('resource_metadata=')
  expect(clients.claudeCodeOAuth.config).toContain(`"${url}"`)
})

test('a hosted client is warned off a private address, and off signing in without HTTPS', () => {
  const urls = ['https://172.20.0.5', 'https://172.32.0.5', 'https://10.example.com', 'http://mcp.example.com']
  expect(urls.map((url) => canReach(clients.claude, url))).toEqual([false, true, true, false])
  expect(urls.map((url) => canReach(clients.dayuan, url))).toEqual([false, true, true, true])
  expect(canReach(clients.claudeCodeOAuth, app.url)).toBe(true)
})
