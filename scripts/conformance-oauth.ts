// Runs the authorization scenarios of the official conformance suite against the built server. See docs/oauth.md.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { enableOAuth, FormBrowser, OAuthApp } from '@/e2e/support/oauth'
import { freePort } from '@/e2e/support/services'

const [suite = 'npx', ...suiteArgs] = process.argv[2]
  ? process.argv.slice(2)
  : ['npx', '-y', '@modelcontextprotocol/conformance@0.2.0-alpha.12']

const app = await Gatehouse.start({
  env: { GATEHOUSE_OAUTH_CLIENT_DOCUMENTS: process.env.GATEHOUSE_OAUTH_CLIENT_DOCUMENTS },
})
await enableOAuth(app.acme)
const port = await freePort()
const client = await OAuthApp.register(app, { redirect_uris: [`http://127.0.0.1:${port}/callback`] })

const options = ['--url', app.url, '--client-id', client.id, '--resource', `${app.url}/mcp`, '--port', String(port)]
const run = spawn(suite, [...suiteArgs, 'authorization', ...options], { stdio: ['ignore', 'pipe', 'inherit'] })
const exited = once(run, 'exit')

// The suite prints a link and waits for a person to sign in and consent.
for await (const line of createInterface(run.stdout)) {
  console.log(line)
  if (!line.startsWith(`${app.url}/oauth/authorize?`)) continue
  const browser = new FormBrowser()
  const { callback } = await browser.submit(await browser.signIn(line, 'acme', 'admin'), { decision: 'approve' })
  if (callback) await fetch(callback)
}
const [status] = await exited
await app.stop()
process.exit(status)
