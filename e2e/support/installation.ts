import { type ChildProcess, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import Database from 'better-sqlite3'
import pg from 'pg'

export const projectRoot = path.join(import.meta.dirname, '../..')
export const launcher = process.env.TEST_GATEHOUSE_COMMAND ?? path.join(projectRoot, 'bin/gatehouse.mjs')
export const PASSWORD = 'correct horse battery'

/** A PostgreSQL server on which tests may create databases. Without one they run on SQLite. */
export const postgresUrl = process.env.TEST_POSTGRES_URL

let usedInThisProcess: Installation | undefined

export type Env = Record<string, string | undefined>
// biome-ignore lint/suspicious/noExplicitAny: tests read replies without declaring their shapes
export type Loose = any

export interface Server {
  url: string
  port: number
  process: ChildProcess
  /** Everything that it has printed. */
  output(): string
  stop(signal?: NodeJS.Signals): Promise<void>
}

async function onPostgres(url: string, statement: string, values: unknown[] = []): Promise<Loose[]> {
  const types = new pg.TypeOverrides()
  types.setTypeParser(pg.types.builtins.INT8, Number)
  const client = new pg.Client({ connectionString: url, types })
  await client.connect()
  let count = 0
  const numbered = statement.replaceAll('?', () => `$${++count}`)
  return (await client.query(numbered, values).finally(() => client.end())).rows
}

/** A data folder and a database of its own, used through the built command. */
export class Installation {
  readonly dataDir = fs.mkdtempSync(path.join(tmpdir(), 'gatehouse-test-'))
  readonly secret: string
  readonly servers: Server[] = []
  readonly env: Env
  private readonly databaseName = `gatehouse_${randomBytes(6).toString('hex')}`

  private constructor(
    env: Env,
    nowhere: string,
    private readonly postgres: string | null,
  ) {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(GATEHOUSE_|SUBAGENT_|MIDEX_|PORT$)|_PROXY$/i.test(name),
    )
    this.secret = env.GATEHOUSE_SECRET ?? randomBytes(24).toString('hex')
    this.env = {
      ...Object.fromEntries(inherited),
      NODE_ENV: 'production',
      GATEHOUSE_DATA_DIR: this.dataDir,
      GATEHOUSE_SECRET: this.secret,
      GATEHOUSE_PASSWORD: PASSWORD,
      GATEHOUSE_DATABASE_URL: postgres ? new URL(`/${this.databaseName}`, postgres).href : '',
      GATEHOUSE_IP_RATE_LIMIT: '0',
      GATEHOUSE_ECB_URL: nowhere,
      GATEHOUSE_CFETS_URL: nowhere,
      GATEHOUSE_HS_URL: nowhere,
      ...env,
    }
  }

  /** `postgres` is the server on which to make its database, or null for SQLite. */
  static async create(env: Env = {}, postgres: string | null = postgresUrl ?? null): Promise<Installation> {
    // Public data sources point here, so that a test that forgets its mock reaches no real service.
    const deadEnd = createServer((socket) => socket.destroy())
      .listen(0, '127.0.0.1')
      .unref()
    await once(deadEnd, 'listening')
    const installation = new Installation(env, `http://127.0.0.1:${(deadEnd.address() as AddressInfo).port}/`, postgres)
    if (postgres) await onPostgres(postgres, `CREATE DATABASE ${installation.databaseName}`)
    return installation
  }

  /** Points this process's own `openDatabase` at the installation. */
  useInThisProcess(): void {
    usedInThisProcess ??= this
    if (usedInThisProcess !== this) throw new Error('Settings are read once, so a process can use one installation.')
    process.env.GATEHOUSE_DATABASE_URL = this.env.GATEHOUSE_DATABASE_URL || `file:${this.dataDir}/gatehouse.db`
    process.env.GATEHOUSE_SECRET = this.secret
  }

  spawn(args: string[], env: Env = {}): ChildProcess {
    return spawn(process.execPath, [launcher, ...args], {
      env: { ...this.env, ...env } as NodeJS.ProcessEnv,
      cwd: this.dataDir,
    })
  }

  async run(args: string[], env: Env = {}): Promise<{ status: number; stdout: string; stderr: string }> {
    const child = this.spawn(args, env)
    child.stdin?.end()
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout!),
      text(child.stderr!),
      once(child, 'exit'),
    ])
    return { status, stdout, stderr }
  }

  /** Runs a command with `--json` and returns its result, or throws what it printed on stderr. */
  async cli(...args: string[]): Promise<Loose> {
    const { status, stdout, stderr } = await this.run([...args, '--json'])
    if (status !== 0) throw new Error(stderr)
    return JSON.parse(stdout)
  }

  async serve(env: Env = {}, port = 0): Promise<Server> {
    const child = this.spawn(['serve', '--port', String(port)], env)
    const exited = once(child, 'exit')
    let output = ''
    const listening = await new Promise<number>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (chunk) => {
          output += chunk
          const found = /listening on [\d.]+:(\d+)/.exec(output)
          if (found) resolve(Number(found[1]))
        })
      }
      child.once('close', () => reject(new Error(`The server did not start: ${output}`)))
    })
    const stop = async (signal: NodeJS.Signals = 'SIGKILL'): Promise<void> => {
      child.kill(signal)
      await exited
    }
    const server = { url: `http://localhost:${listening}`, port: listening, process: child, output: () => output, stop }
    this.servers.push(server)
    return server
  }

  /** SQL with `?` for values, on whichever database this installation has. */
  async query(statement: string, values: unknown[] = []): Promise<Loose[]> {
    if (this.env.GATEHOUSE_DATABASE_URL) return onPostgres(this.env.GATEHOUSE_DATABASE_URL, statement, values)
    const database = new Database(path.join(this.dataDir, 'gatehouse.db'), { timeout: 30_000 })
    try {
      const prepared = database.prepare(statement)
      if (prepared.reader) return prepared.all(values)
      prepared.run(values)
      return []
    } finally {
      database.close()
    }
  }

  async remove(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.stop()))
    if (this.postgres) await onPostgres(this.postgres, `DROP DATABASE ${this.databaseName} WITH (FORCE)`)
    fs.rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 3 })
  }
}
