import { setTimeout as sleep } from 'node:timers/promises'
import type { Command } from 'commander'
import { callTimeoutSeconds, publicUrl } from '@/lib/core/config'
import { log } from '@/lib/core/log'
import { setupLink } from '@/lib/features/companies'
import { unsafeSetting } from '@/lib/features/health'
import { openGate } from '@/lib/transports/open-gate'
import type { ServerOptions } from '@/lib/transports/server'
import { wholeNumber } from './run'

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run the app')
    .option('--port <port>', 'the port, also taken from PORT', wholeNumber, Number(process.env.PORT || 3000))
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--dev', 'reload pages as they change', false)
    .action(async (options: ServerOptions) => {
      const unsafe = unsafeSetting(options.host)
      if (unsafe) throw new Error(unsafe)
      process.on('unhandledRejection', (err) => log.error({ err }, 'Background work failed'))
      const { startServer } = await import('@/lib/transports/server')
      const server = await startServer(await openGate(), options)
      const link = await setupLink()
      console.log(`Gatehouse is at ${publicUrl()} (listening on ${options.host}:${server.port})`)
      if (link) console.log(`\nOpen this one-time link to set it up:\n\n  ${link}\n`)
      await new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve))
      if (options.dev) return
      log.info('Stopping: waiting for work in progress')
      await Promise.race([server.stop(), sleep((callTimeoutSeconds() + 5) * 1000)])
    })
}
