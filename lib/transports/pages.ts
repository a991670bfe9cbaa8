import fs from 'node:fs'
import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import { createRequire } from 'node:module'
import path from 'node:path'
import { inPackage, packageRoot } from '@/lib/core/setting'

type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>

/** The build reaches its dependencies through links in .next/node_modules, which `npm pack` drops. */
function restoreLinks(): void {
  const listFile = inPackage('.next/linked-packages.json')
  if (!fs.existsSync(listFile)) return
  for (const hashedName of JSON.parse(fs.readFileSync(listFile, 'utf8')) as string[]) {
    const link = inPackage('.next/node_modules', hashedName)
    if (fs.existsSync(link)) continue
    const name = hashedName.replace(/-[0-9a-f]{16}$/, '')
    const folders = createRequire(inPackage('package.json')).resolve.paths(name) ?? []
    const installed = folders.map((folder) => path.join(folder, name)).find(fs.existsSync)
    fs.mkdirSync(path.dirname(link), { recursive: true })
    fs.rmSync(link, { force: true })
    if (installed) fs.symlinkSync(installed, link, 'junction')
  }
}

/** Next starts with the first page that is asked for, so a process that only serves calls never pays for it. */
export function lazyPages(httpServer: Server, options: { dev: boolean; port: number }): PageHandler {
  let started: Promise<PageHandler> | undefined

  async function start(): Promise<PageHandler> {
    Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: options.dev ? 'development' : 'production' })
    if (!options.dev) restoreLinks()
    const { default: next } = await import('next')
    const app = next({ ...options, dir: packageRoot, httpServer })
    await app.prepare()
    return app.getRequestHandler()
  }

  return async (request, response) => {
    started ??= start()
    await (await started)(request, response)
  }
}
