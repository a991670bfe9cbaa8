import type { Command } from 'commander'
import { configuredSecret } from '@/lib/core/config'
import type { Sql } from '@/lib/core/db'
import { writeBackup } from '@/lib/core/db/backup'
import { restoreBackup } from '@/lib/core/db/restore'
import { hasCompany } from '@/lib/core/db/tables'
import { inDataDir } from '@/lib/core/setting'
import { liveProcesses, PRESENCE_SECONDS } from '@/lib/features/health'
import type { Feature } from '@/lib/gate/feature'
import { features } from '@/lib/registry'
import { print, withJson } from './run'

async function checkReplaceable(sql: Sql | undefined, force: boolean | undefined): Promise<void> {
  const running = sql ? await liveProcesses(sql) : []
  if (running.length > 0) {
    throw new Error(
      `Gatehouse is running on this database (${running.map(({ name }) => name).join(', ')}). Stop it first. ` +
        `A process that was killed counts for ${PRESENCE_SECONDS} seconds more.`,
    )
  }
  if (!force && (!sql || (await hasCompany(sql)))) {
    throw new Error('This database already holds data. Add --force to replace all of it with the backup.')
  }
}

export function addBackupCommands(program: Command): void {
  withJson(program.command('backup <file>'))
    .description('write the whole database to a file; the server can keep running')
    .action(async (file: string, options: { json?: boolean }) => {
      print(options, { file, ...(await writeBackup(file)) })
      const secret = configuredSecret() ? 'GATEHOUSE_SECRET' : inDataDir('secret')
      console.error(
        `The backup cannot be restored without the secret, which it does not hold. Keep a copy of ${secret} apart from it.`,
      )
    })

  withJson(program.command('restore <file>'))
    .description('load a backup into SQLite or PostgreSQL, whichever is configured')
    .option('--force', 'replace the data that the database holds')
    .action(async (file: string, options: { json?: boolean; force?: boolean }) => {
      const { rows, createdAt } = await restoreBackup(file, {
        check: (sql) => checkReplaceable(sql, options.force),
        async finish(sql) {
          for (const feature of features as readonly Feature[]) await feature.afterRestore?.(sql)
        },
      })
      print(options, { rows, created_at: createdAt })
      console.error(
        `Keys, grants and members revoked after ${createdAt} work again, and passwords are the old ones: revoke them again.\n` +
          'Unsent deliveries are marked unknown, server-run workflows are paused, and open approvals are void.',
      )
    })
}
