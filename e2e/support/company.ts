import { createHmac } from 'node:crypto'
import { encode } from 'next-auth/jwt'
import { newId } from '@/lib/shared/ids'
import type { Installation, Loose } from './installation'

interface Host {
  readonly installation: Installation
  readonly url: string
}

/** Somebody holding a key. */
export class KeyClient {
  constructor(
    private readonly host: Host,
    readonly code: string,
    readonly key: string,
    readonly keyId: string,
  ) {}

  get mcpUrl(): string {
    return `${this.host.url}/mcp?customer_code=${this.code}`
  }

  get headers(): Record<string, string> {
    return { authorization: `Bearer ${this.key}`, 'x-customer-code': this.code, 'content-type': 'application/json' }
  }

  post(method: string, params?: object): Promise<Response> {
    return fetch(this.mcpUrl, {
      method: 'POST',
      headers: this.headers,
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    })
  }

  /** The whole reply: JSON-RPC's, or the refusal. */
  async rpc(method: string, params?: object): Promise<Loose> {
    return (await this.post(method, params)).json()
  }

  /** A tool's result, with `text` and `data` as short names. Throws on a refusal or a protocol error. */
  async call(name: string, args: object = {}): Promise<Loose> {
    const reply = await this.rpc('tools/call', { name, arguments: args })
    if (!reply.result) throw new Error(JSON.stringify(reply))
    return { ...reply.result, text: reply.result.content[0]?.text, data: reply.result.structuredContent }
  }

  async toolNames(): Promise<string[]> {
    return (await this.rpc('tools/list')).result.tools.map((tool: Loose) => tool.name)
  }

  /** The open API: a POST where there is a body. The reply's fields, and `status`. */
  async api(path: string, body?: object): Promise<Loose> {
    const method = body ? 'POST' : 'GET'
    const response = await fetch(`${this.host.url}/api/v1${path}`, {
      method,
      headers: this.headers,
      body: JSON.stringify(body),
    })
    return { status: response.status, ...(await response.json()) }
  }
}

/** A member who is signed in to the console. */
export class ConsoleUser {
  constructor(
    private readonly host: Host,
    readonly memberId: string,
    readonly username: string,
    readonly cookie: string,
  ) {}

  /** With `file`, an upload. */
  request(operation: string, input: object = {}, file?: BodyInit): Promise<Response> {
    const query = file === undefined ? '' : `?input=${encodeURIComponent(JSON.stringify(input))}`
    return fetch(`${this.host.url}/api/console/${operation}${query}`, {
      method: 'POST',
      headers: { cookie: this.cookie, origin: this.host.url, 'accept-language': 'en' },
      body: file ?? JSON.stringify(input),
      duplex: 'half',
    } as RequestInit)
  }

  /** The reply's fields, and `status`. */
  async attempt(operation: string, input?: object, file?: BodyInit): Promise<Loose> {
    const response = await this.request(operation, input, file)
    return { status: response.status, ...(await response.json()) }
  }

  /** The operation's data. Throws its code and message if it fails. */
  async do(operation: string, input?: object, file?: BodyInit): Promise<Loose> {
    const reply = await this.attempt(operation, input, file)
    if (!reply.success) throw new Error(`${reply.code}: ${reply.message}`)
    return reply.data
  }
}

/** A session like the one that the sign-in form leaves, without the cost of hashing a password and starting Next. */
async function openSession(host: Host, companyId: string, memberId: string, username: string): Promise<ConsoleUser> {
  const signInId = newId('sin')
  await host.installation.query(
    `INSERT INTO "SignIn" ("id", "companyId", "memberId", "expiresAt") VALUES (?, ?, ?, '2999-01-01T00:00:00.000+00:00')`,
    [signInId, companyId, memberId],
  )
  const secret = createHmac('sha256', host.installation.secret).update('session\n').digest('hex')
  return new ConsoleUser(
    host,
    memberId,
    username,
    `gatehouse.session=${await encode({ token: { signInId, companyId }, secret })}`,
  )
}

/** A company made by `gatehouse init`. Its own `call`, `rpc` and `api` use the first key, with default switches. */
export class Company extends KeyClient {
  private constructor(
    private readonly at: Host,
    made: Loose,
    readonly id: string,
    readonly admin: ConsoleUser,
  ) {
    super(at, made.company, made.key, made.key_id)
  }

  static async create(host: Host, code: string, initArgs: string[] = []): Promise<Company> {
    const made = await host.installation.cli('init', '--company', code, '--user', 'admin', ...initArgs)
    const [{ id, companyId }] = await host.installation.query(
      'SELECT m."id", m."companyId" FROM "Member" m JOIN "Company" c ON c."id" = m."companyId" WHERE c."code" = ?',
      [code],
    )
    return new Company(host, made, companyId, await openSession(host, companyId, id, 'admin'))
  }

  /** `enable` names tools to switch on, or is 'all'. The rest goes to `keys.create`. */
  async createKey({
    enable = [],
    ...settings
  }: {
    enable?: string[] | 'all'
    [setting: string]: unknown
  } = {}): Promise<KeyClient> {
    const names = enable === 'all' ? (await this.admin.do('tools.list')).map((tool: Loose) => tool.name) : enable
    const switches = Object.fromEntries(names.map((name: string) => [name, 'on']))
    const { key, id } = await this.admin.do('keys.create', { name: 'test', switches, ...settings })
    return new KeyClient(this.at, this.code, key, id)
  }

  /** A signed-in member with a role of their own, and the admin's password. */
  async addMember(username: string, permissions: string[]): Promise<ConsoleUser> {
    const { installation } = this.at
    const [roleId, memberId] = [newId('role'), newId('mem')]
    await installation.query('INSERT INTO "Role" ("id", "companyId", "name", "permissions") VALUES (?, ?, ?, ?)', [
      roleId,
      this.id,
      `Role of ${username}`,
      JSON.stringify(permissions),
    ])
    await installation.query(
      `INSERT INTO "Member" ("id", "companyId", "username", "usernameKey", "name", "roleId", "passwordHash", "createdAt")
       SELECT ?, "companyId", ?, ?, ?, ?, "passwordHash", "createdAt" FROM "Member" WHERE "id" = ?`,
      [memberId, username, username.toLowerCase(), username, roleId, this.admin.memberId],
    )
    await this.rightsChanged()
    return openSession(this.at, this.id, memberId, username)
  }

  /** Call this after changing a company, plan, key, role or member with SQL. */
  async rightsChanged(): Promise<void> {
    await this.at.installation.query(
      `UPDATE "Revision" SET "value" = "value" + 1 WHERE "companyId" = ? AND "topic" = 'rights'`,
      [this.id],
    )
  }

  /** The company's call records, oldest first. */
  records(): Promise<Loose[]> {
    return this.at.installation.query('SELECT * FROM "Call" WHERE "companyId" = ? ORDER BY "id"', [this.id])
  }
}
