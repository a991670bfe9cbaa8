import fs from 'node:fs'
import { configuredUrl, trustedProxies } from '@/lib/core/config'
import { dialect, openDatabase, sql } from '@/lib/core/db'
import { maskSecrets } from '@/lib/core/mask'
import { dataDir, inPackage } from '@/lib/core/setting'
import { liveProcesses } from './presence'
import { redisAnswers } from './probes'
import { unsafeSetting } from './unsafe-setting'

type Finding = [state: 'ok' | 'warning' | 'failed', detail: string]

const MIN_FREE_GIGABYTES = 1

const checks: Record<string, () => Finding | Promise<Finding>> = {
  settings() {
    const unsafe = unsafeSetting()
    return unsafe ? ['failed', unsafe] : ['ok', 'All valid']
  },

  async database() {
    await openDatabase()
    await sql.run(`UPDATE "Installation" SET "value" = "value"`)
    if (dialect() === 'postgresql') return ['ok', 'PostgreSQL is migrated and writable, and the secret matches']
    const [first] = await sql.all<{ quick_check: string }>('PRAGMA quick_check')
    if (first?.quick_check === 'ok') return ['ok', 'SQLite is sound, migrated and writable, and the secret matches']
    return ['failed', `SQLite is damaged (${first?.quick_check}). Restore a backup.`]
  },

  'data folder'() {
    if (!fs.existsSync(dataDir)) return ['ok', `${dataDir} is not needed yet`]
    fs.accessSync(dataDir, fs.constants.W_OK)
    const { bavail, bsize } = fs.statfsSync(dataDir)
    const free = (bavail * bsize) / 2 ** 30
    if (free < MIN_FREE_GIGABYTES)
      return ['warning', `${dataDir} has only ${free.toFixed(2)} GB free. Calls are refused when it is full.`]
    const othersMayRead = process.platform !== 'win32' && (fs.statSync(dataDir).mode & 0o007) !== 0
    return othersMayRead
      ? ['warning', `Other users can read ${dataDir}. Run chmod 700 on it.`]
      : ['ok', `${dataDir}, ${free.toFixed(0)} GB free`]
  },

  async redis() {
    const answers = await redisAnswers()
    if (answers === undefined) return ['ok', 'Not used: each process counts its own rates']
    return answers
      ? ['ok', 'Answers']
      : ['failed', 'GATEHOUSE_REDIS_URL does not answer, so each process counts its own rates.']
  },

  console: () =>
    fs.existsSync(inPackage('.next/BUILD_ID'))
      ? ['ok', 'Built']
      : ['failed', 'The console is not built. Run "npm run setup".'],

  'public address'() {
    const url = configuredUrl()
    if (!url?.startsWith('https:'))
      return ['warning', 'Hosted AI clients need https. Set GATEHOUSE_URL to the address of a TLS proxy.']
    if (trustedProxies().length > 0) return ['ok', url]
    return ['warning', "Set GATEHOUSE_TRUST_PROXY, or every caller shares the proxy's address and its rate limit."]
  },

  async replicas() {
    const running = (await liveProcesses(sql)).filter(({ server }) => server)
    const differ = (values: unknown[]): boolean => new Set(values).size > 1
    if (differ(running.map(({ server }) => server?.url)))
      return ['failed', 'The running servers disagree on GATEHOUSE_URL.']
    if (differ(running.map(({ version }) => version)))
      return ['warning', 'The running servers are of different versions.']
    if (running.length > 1 && running.some(({ server }) => !server?.redis)) {
      return ['warning', 'Several servers run without GATEHOUSE_REDIS_URL, so each allows the whole rate limit.']
    }
    return ['ok', `${running.length} running`]
  },
}

export async function examine(): Promise<{ name: string; state: Finding[0]; detail: string }[]> {
  const results = []
  for (const [name, check] of Object.entries(checks)) {
    const failure = ({ message, code }: NodeJS.ErrnoException): Finding => [
      'failed',
      maskSecrets(message || String(code)),
    ]
    const [state, detail] = await Promise.resolve().then(check).catch(failure)
    results.push({ name, state, detail })
  }
  return results
}
