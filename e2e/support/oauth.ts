import { createHash, randomBytes } from 'node:crypto'
import { type Company, type ConsoleUser, KeyClient } from './company'
import { type Installation, type Loose, PASSWORD } from './installation'

interface Host {
  readonly installation: Installation
  readonly url: string
}

type Fields = Record<string, string | undefined>

export const CALLBACK = 'https://client.example/callback'
export const LONG_AGO = '2001-01-01T00:00:00.000+00:00'

/** For tests that are not about the limit: every test registers from one address. */
export const unlimitedRegistration = { GATEHOUSE_OAUTH_REGISTER_RATE_LIMIT: '0' }

/** A field that is undefined is left out. */
const formOf = (fields: Fields): URLSearchParams =>
  new URLSearchParams(Object.entries(fields).filter((field): field is [string, string] => field[1] !== undefined))

export interface Visited {
  status: number
  headers: Headers
  html: string
  url: string
  /** Where the browser was sent away to, if it was. */
  callback?: URL
}

/** Keeps cookies, follows the site's own redirects and submits its forms. It never leaves the site. */
export class FormBrowser {
  readonly cookies = new Map<string, string>()

  constructor(
    private readonly locale = 'en',
    session?: ConsoleUser,
  ) {
    if (session) this.keep(session.cookie)
  }

  private keep(cookie: string): void {
    const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(cookie) ?? []
    this.cookies.set(name, value)
  }

  async open(url: string | URL, body?: URLSearchParams): Promise<Visited> {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ')
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      body,
      redirect: 'manual',
      headers: { cookie, 'accept-language': this.locale, ...(body && { origin: 'null' }) },
    })
    const { status, headers } = response
    for (const one of headers.getSetCookie()) this.keep(one)
    const location = headers.get('location')
    if (location?.startsWith('/')) return this.open(new URL(location, url))
    return {
      status,
      headers,
      html: await response.text(),
      url: String(url),
      callback: location ? new URL(location) : undefined,
    }
  }

  submit(page: Visited, fields: Fields): Promise<Visited> {
    const action = /<form method="post" action="([^"]+)"/.exec(page.html)?.[1]
    if (!action) throw new Error(`The page has no form: ${page.html.split('<main>')[1]}`)
    const hidden = [...page.html.matchAll(/type="hidden" name="(\w+)" value="(\w+)"/g)].map((found) => found.slice(1))
    return this.open(new URL(action, page.url), formOf({ ...Object.fromEntries(hidden), ...fields }))
  }

  /** Opens an authorization link as far as the consent page. */
  async signIn(link: string | URL, company: string, username: string, password = PASSWORD): Promise<Visited> {
    return this.submit(await this.open(link), { company, username, password })
  }
}

/** The client's side of the protocol, by hand, so that a test can get any part of it wrong. */
export class OAuthApp {
  constructor(
    readonly host: Host,
    readonly id: string,
    readonly secret?: string,
    readonly callback = CALLBACK,
  ) {}

  static async registration(host: Host, metadata: object = {}): Promise<Loose> {
    const response = await fetch(`${host.url}/oauth/register`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ client_name: 'Test client', redirect_uris: [CALLBACK], ...metadata }),
    })
    return { status: response.status, ...(await response.json()) }
  }

  static async register(host: Host, metadata?: object): Promise<OAuthApp> {
    const made = await OAuthApp.registration(host, metadata)
    if (made.status !== 201) throw new Error(JSON.stringify(made))
    return new OAuthApp(host, made.client_id, made.client_secret, made.redirect_uris[0])
  }

  link(parameters: Fields = {}): { url: string; verifier: string } {
    const verifier = randomBytes(32).toString('base64url')
    const query = formOf({
      response_type: 'code',
      client_id: this.id,
      redirect_uri: this.callback,
      state: 'the state',
      code_challenge: createHash('sha256').update(verifier).digest('base64url'),
      code_challenge_method: 'S256',
      ...parameters,
    })
    return { url: `${this.host.url}/oauth/authorize?${query}`, verifier }
  }

  /** A member who is signed in to the console allows the client. Returns the fields that redeem the code. */
  async approvedBy(user: ConsoleUser, parameters?: Fields): Promise<{ code: string; code_verifier: string }> {
    const { url, verifier } = this.link(parameters)
    const browser = new FormBrowser('en', user)
    const { callback, html } = await browser.submit(await browser.open(url), { decision: 'approve' })
    const code = callback?.searchParams.get('code')
    if (!code) throw new Error(`No code came back: ${callback ?? html.split('<main>')[1]}`)
    return { code, code_verifier: verifier }
  }

  /** The reply's fields, with `status` and `headers`. */
  async post(endpoint: 'token' | 'revoke', fields: Fields, headers?: Record<string, string>): Promise<Loose> {
    const body = formOf({ client_id: this.id, client_secret: this.secret, ...fields })
    const response = await fetch(`${this.host.url}/oauth/${endpoint}`, { method: 'POST', body, headers })
    return { status: response.status, headers: response.headers, ...(await response.json()) }
  }

  redeem(fields: Fields, headers?: Record<string, string>): Promise<Loose> {
    return this.post('token', { grant_type: 'authorization_code', redirect_uri: this.callback, ...fields }, headers)
  }

  refresh({ refresh_token }: Loose, fields?: Fields): Promise<Loose> {
    return this.post('token', { grant_type: 'refresh_token', refresh_token, ...fields })
  }

  async tokensFor(user: ConsoleUser): Promise<Loose> {
    return this.redeem(await this.approvedBy(user))
  }

  /** The same client at another replica. */
  at(url: string): OAuthApp {
    return new OAuthApp({ installation: this.host.installation, url }, this.id, this.secret, this.callback)
  }

  /** Calls the bare /mcp address with the access token. */
  using({ access_token }: Loose): KeyClient {
    return new KeyClient(this.host, '', access_token, '')
  }

  async statusWith(tokens: Loose): Promise<number> {
    return (await this.using(tokens).post('tools/list')).status
  }
}

export const enableOAuth = (company: Company, keyId = company.keyId): Promise<Loose> =>
  company.admin.do('oauth.configure', { enabled: true, keyId })

/** A member's AI client, connected by OAuth. */
export async function connectMember(host: Host, company: Company, user = company.admin): Promise<KeyClient> {
  const client = await OAuthApp.register(host)
  return client.using(await client.tokensFor(user))
}

/** As if an hour had passed. The revision makes the servers read the tokens again. */
export async function expireAccessTokens({ installation }: Host, company: Company): Promise<void> {
  await installation.query(`UPDATE "OAuthAccessToken" SET "expiresAt" = ? WHERE "companyId" = ?`, [
    LONG_AGO,
    company.id,
  ])
  await installation.query(
    `INSERT INTO "Revision" ("companyId", "topic", "value") VALUES (?, 'grants', 1)
     ON CONFLICT ("companyId", "topic") DO UPDATE SET "value" = "Revision"."value" + 1`,
    [company.id],
  )
}
