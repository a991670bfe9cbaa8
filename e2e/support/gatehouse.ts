import { Company } from './company'
import { type Env, Installation, type Server } from './installation'

export { Company, ConsoleUser, KeyClient } from './company'
export { Installation, type Loose, launcher, PASSWORD, postgresUrl, projectRoot, type Server } from './installation'

interface StartOptions {
  env?: Env
  /** More arguments for the first company, such as `--sample` or `--locale en`. */
  init?: string[]
  postgres?: string | null
  port?: number
}

/** The built server on a new installation, with one company, `acme`, whose admin is the operator. */
export class Gatehouse {
  server!: Server
  acme!: Company

  private constructor(readonly installation: Installation) {}

  static async start({ env, init, postgres, port }: StartOptions = {}): Promise<Gatehouse> {
    const gatehouse = new Gatehouse(await Installation.create(env, postgres))
    ;[gatehouse.server, gatehouse.acme] = await Promise.all([
      gatehouse.installation.serve({}, port),
      gatehouse.addCompany('acme', init),
    ])
    return gatehouse
  }

  get url(): string {
    return this.server.url
  }

  addCompany(code: string, initArgs?: string[]): Promise<Company> {
    return Company.create(this, code, initArgs)
  }

  /** By default a crash: kill -9. The new process takes the same port. */
  async restart(signal?: NodeJS.Signals, env?: Env): Promise<void> {
    await this.server.stop(signal)
    this.server = await this.installation.serve(env, this.server.port)
  }

  stop(): Promise<void> {
    return this.installation.remove()
  }
}
