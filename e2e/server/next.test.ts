// The parts that Next serves: sign-in, and the route handlers under plain `next start`.
import { spawn } from 'node:child_process'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { ConsoleUser, Gatehouse, KeyClient, PASSWORD, projectRoot } from '@/e2e/support/gatehouse'

let app: Gatehouse
beforeAll(async () => {
  app = await Gatehouse.start({ env: { GATEHOUSE_TRUST_PROXY: 'loopback' } })
})
afterAll(() => app.stop())

const cookiesFrom = (response) => response.headers.getSetCookie().map((cookie) => cookie.split(';')[0])

async function submit(action, fields, { address = '192.0.2.1', cookie = '' } = {}) {
  const form = await fetch(`${app.url}/api/auth/csrf`)
  const response = await fetch(`${app.url}/api/auth/${action}`, {
    method: 'POST',
    headers: {
      cookie: [cookie, ...cookiesFrom(form)].join('; '),
      'x-forwarded-for': address,
      'x-gatehouse-address': String(Math.random()),
    },
    body: new URLSearchParams({ ...(await form.json()), json: 'true', ...fields }),
  })
  const session = cookiesFrom(response).find((one) => one.startsWith('gatehouse.session='))
  return {
    error: new URL((await response.json()).url).searchParams.get('error'),
    user: session && new ConsoleUser(app, '', '', session),
  }
}

const signIn = (fields, options) =>
  submit('callback/credentials', { company: 'acme', username: 'admin', password: PASSWORD, ...fields }, options)

test('signing in ignores the case of company and user name, and signing out ends the session on the server', async () => {
  const { user } = await signIn({ company: 'ACME', username: ' Admin ' })
  expect((await user.do('session.get')).member.username).toBe('admin')
  await submit('signout', {}, { cookie: user.cookie })
  expect((await user.attempt('session.get')).status).toBe(401)
})

test('a wrong company, user or password all look the same', async () => {
  for (const wrong of [{ company: 'other' }, { username: 'nobody' }, { password: 'wrong' }, { username: 'a\0b' }]) {
    expect(await signIn(wrong)).toEqual({ error: 'CredentialsSignin', user: undefined })
  }
})

test('ten wrong guesses throttle that address, even in parallel, without locking the member out elsewhere', async () => {
  const guesser = { address: '192.0.2.9' }
  const guesses = await Promise.all(Array.from({ length: 14 }, () => signIn({ password: 'wrong' }, guesser)))
  expect(guesses.filter(({ error }) => error === 'CredentialsSignin')).toHaveLength(10)
  expect((await signIn({}, guesser)).error).toBe('TooManyAttempts')
  expect((await signIn({}, { address: '192.0.2.10' })).error).toBeNull()
})

test('the route handlers answer under plain next start', async () => {
  const args = ['node_modules/next/dist/bin/next', 'start', '--port', '0', '--hostname', '127.0.0.1']
  const next = spawn(process.execPath, args, {
    cwd: projectRoot,
    env: { ...app.installation.env, NEXT_TELEMETRY_DISABLED: '1' },
  })
  onTestFinished(() => void next.kill('SIGKILL'))
  let output = ''
  next.stdout.on('data', (chunk) => {
    output += chunk
  })
  await expect.poll(() => output).toContain('Ready')
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(output)[0]
  const key = new KeyClient({ installation: app.installation, url }, 'acme', app.acme.key, app.acme.keyId)
  expect((await key.call('search_knowledge', { query: 'a' })).isError).toBe(false)
  expect((await key.api('/tools/search_knowledge', { query: 'a' })).success).toBe(true)
  expect((await fetch(`${url}/mcp`)).status).toBe(405)
  expect(await app.acme.records()).toHaveLength(2)
})
