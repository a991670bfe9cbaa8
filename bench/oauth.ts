// Calls by OAuth token against calls by key, with 10,000 live grants that take turns, and what each step of a flow costs.
import { readFileSync } from 'node:fs'
import { type ConsoleUser, Gatehouse } from '@/e2e/support/gatehouse'
import { CALLBACK, enableOAuth, OAuthApp, unlimitedRegistration } from '@/e2e/support/oauth'
import { openDatabase, sql } from '@/lib/core/db'
import { hashToken, randomHex } from '@/lib/core/secrets'
import { newId } from '@/lib/shared/ids'
import { type LoadOptions, load, mcpRequest, median, timeEach } from './load'
import { searchWorkload } from './search-workload'

const GRANTS = 10_000
const MEMBERS = 2500
const ROUNDS = 9

interface Run {
  readonly perSecond: number
  readonly cpu: number
}

/** The main thread's time on a core, which other work on the machine disturbs less than it does the rate. */
const cpuMicroseconds = ({ server }: Gatehouse): number =>
  Number.parseInt(readFileSync(`/proc/${server.process.pid}/schedstat`, 'utf8'), 10) / 1000

/** Rows as a redeemed code leaves them. Returns the access tokens. */
async function seedGrants({ acme, installation }: Gatehouse, clientId: string): Promise<string[]> {
  installation.useInThisProcess()
  await openDatabase()
  const { items: roles } = await acme.admin.do('roles.list')
  const roleId: string = roles.find((role: { builtIn: string }) => role.builtIn === 'employee').id
  const [companyId, createdAt, expiresAt] = [acme.id, new Date(), new Date(Date.now() + 3_600_000)]
  const members = Array.from({ length: MEMBERS }, (_, index) => {
    const name = `member${index}`
    return { id: newId('mem'), companyId, username: name, usernameKey: name, name, roleId, createdAt }
  })
  const held = Array.from({ length: GRANTS }, () => ({ grantId: newId('grant'), token: `lka_${randomHex(32)}` }))
  const grants = held.map(({ grantId }, index) => ({
    ...{ id: grantId, companyId, memberId: members[index % MEMBERS]?.id ?? '', createdAt, expiresAt },
    ...{ clientId, clientName: 'Claude', redirectUri: CALLBACK, codeChallenge: randomHex(21) },
    ...{ codeHash: randomHex(32), familyHash: randomHex(32), refreshHash: randomHex(32) },
  }))
  const tokens = held.map(({ grantId, token }) => ({ hash: hashToken(token), companyId, grantId, expiresAt }))
  await sql.insert(
    { table: 'Member', rows: members },
    { table: 'OAuthGrant', rows: grants },
    { table: 'OAuthAccessToken', rows: tokens },
  )
  await acme.rightsChanged()
  return held.map(({ token }) => token)
}

async function timeSteps(client: OAuthApp, admin: ConsoleUser): Promise<void> {
  const approved: Record<string, string>[] = []
  console.table({
    'register (ms)': await timeEach(30, () => OAuthApp.register(client.host)),
    'consent page and approval': await timeEach(30, async () => approved.push(await client.approvedBy(admin))),
    'redeem a code': await timeEach(30, (index) => client.redeem(approved[index] ?? {})),
    'list grants': await timeEach(30, () => admin.do('oauth.listGrants')),
    'search grants': await timeEach(30, () => admin.do('oauth.listGrants', { q: 'member12' })),
    'list members': await timeEach(30, () => admin.do('members.list')),
  })
}

export default async function (): Promise<void> {
  const app = await Gatehouse.start({ env: unlimitedRegistration })
  try {
    const { key, queries, searches } = await searchWorkload(app.acme)
    await enableOAuth(app.acme, key.keyId)
    const client = await OAuthApp.register(app)
    const tokens = await seedGrants(app, client.id)
    const requests = tokens.map((token, index) =>
      mcpRequest({ mcpUrl: `${app.url}/mcp`, headers: { authorization: `Bearer ${token}` } }, 'tools/call', {
        name: 'search_knowledge',
        arguments: { query: queries[index % queries.length] },
      }),
    )
    let turn = 0
    const workloads: Record<string, () => LoadOptions> = {
      key: searches,
      'one token of 10,000': () =>
        searches('2025', { mcpUrl: `${app.url}/mcp`, headers: { authorization: `Bearer ${tokens[0]}` } }),
      // Each run goes on where the last one stopped.
      '10,000 tokens in turn': () => ({
        ...searches(),
        requests: [...requests.slice(turn), ...requests.slice(0, turn)],
      }),
    }

    const runs = new Map(Object.keys(workloads).map((name) => [name, [] as Run[]]))
    for (let round = -2; round < ROUNDS; round++) {
      for (const [name, workload] of Object.entries(workloads)) {
        const before = cpuMicroseconds(app)
        const { perSecond, successes, failures } = await load({ ...workload(), seconds: round < 0 ? 2 : 1.5 })
        if (failures > 0) throw new Error(`${failures} calls by ${name} failed`)
        if (name.endsWith('in turn')) turn = (turn + successes) % GRANTS
        if (round >= 0) runs.get(name)?.push({ perSecond, cpu: (cpuMicroseconds(app) - before) / successes })
      }
    }
    const byKey = runs.get('key') ?? []
    const summary = (all: Run[]) => ({
      'calls a second': median(all.map(({ perSecond }) => perSecond)),
      'of the rate by key': median(all.map(({ perSecond }, round) => perSecond / (byKey[round]?.perSecond ?? 0))),
      'server CPU a call (µs)': Math.round(median(all.map(({ cpu }) => cpu))),
    })
    console.table(Object.fromEntries([...runs].map(([name, all]) => [name, summary(all)])))
    await timeSteps(client, app.acme.admin)
  } finally {
    await app.stop()
  }
}
