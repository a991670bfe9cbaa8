// PostgreSQL and Redis servers of a test's own, which it may stop and start.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import path from 'node:path'

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await new Promise((resolve) => server.close(resolve))
  return port
}

export interface Service {
  readonly url: string
  start(): Promise<void>
  /** Without warning its clients. */
  stop(): Promise<void>
  remove(): Promise<void>
}

async function startService(
  url: string,
  launch: () => ChildProcess,
  ready: RegExp,
  signal: NodeJS.Signals,
  folder?: string,
): Promise<Service> {
  let child: ChildProcess
  const service: Service = {
    url,
    start: () =>
      new Promise((resolve, reject) => {
        let output = ''
        child = launch().on('error', reject)
        child.on('exit', () => reject(new Error(output)))
        for (const stream of [child.stdout, child.stderr]) {
          stream?.on('data', (chunk) => {
            output = (output + chunk).slice(-2000)
            if (ready.test(output)) resolve()
          })
        }
      }),
    async stop() {
      if (child.kill(signal)) await once(child, 'exit')
    },
    async remove() {
      await service.stop()
      if (folder) fs.rmSync(folder, { recursive: true, force: true })
    },
  }
  await service.start()
  return service
}

/** Debian keeps the server's programs off PATH. */
function postgresProgram(name: string): string {
  const versions = fs.existsSync('/usr/lib/postgresql') ? fs.readdirSync('/usr/lib/postgresql') : []
  return versions.map((version) => `/usr/lib/postgresql/${version}/bin/${name}`).findLast(fs.existsSync) ?? name
}

export async function startPostgres(): Promise<Service> {
  const port = await freePort()
  const cwd = fs.mkdtempSync(path.join(tmpdir(), 'gatehouse-postgres-'))
  // PostgreSQL refuses to run as root.
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }))
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined
  if (user) fs.chownSync(cwd, user.uid, user.gid)
  const options = { cwd, ...user }
  execFileSync(
    postgresProgram('initdb'),
    ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync'],
    options,
  )
  const launch = () =>
    spawn(
      postgresProgram('postgres'),
      ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', cwd, '-N', '400'],
      options,
    )
  return startService(
    `postgresql://postgres@127.0.0.1:${port}/postgres`,
    launch,
    /ready to accept connections/,
    'SIGQUIT',
    cwd,
  )
}

export async function startRedis(): Promise<Service> {
  const port = await freePort()
  const launch = () => spawn('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''])
  return startService(`redis://127.0.0.1:${port}`, launch, /Ready to accept connections/, 'SIGKILL')
}
