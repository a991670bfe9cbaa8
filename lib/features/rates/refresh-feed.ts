import { hash } from 'node:crypto'
import { z } from 'zod'
import { HOUR_MS } from '@/lib/core/clock'
import { DbNull } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { type Job, wakeJob } from '@/lib/core/jobs'
import { log } from '@/lib/core/log'
import { outbound } from '@/lib/core/outbound'
import { setting } from '@/lib/core/setting'
import { importBytes } from '@/lib/features/imports'
import type { Context } from '@/lib/gate/context'
import type { Gate } from '@/lib/gate/gate'
import { defineOperation } from '@/lib/gate/operation'
import { presentable } from '@/lib/gate/refusal'
import { fail } from '@/lib/shared/errors'
import { locales } from '@/lib/shared/i18n'
import { ratesText } from '@/lib/shared/messages/rates'
import { readCfetsJson, readEcbXml } from './feeds'
import { ratesImport } from './import-rates'
import { type FeedSource, feedSources } from './schema'

const JOB = 'rate-feeds'

const ecbUrl = setting(
  'GATEHOUSE_ECB_URL',
  z.url().default('https://www.ecb.europa.eu/stats/eurofxref/'),
  "The folder that holds `eurofxref-daily.xml` and `eurofxref-hist-90d.xml`. Default: the ECB's",
)
const cfetsUrl = setting(
  'GATEHOUSE_CFETS_URL',
  z.url().default('https://www.chinamoney.com.cn/r/cms/www/chinamoney/data/fx/ccpr.json'),
  "The day's central parities as JSON. Default: `ccpr.json` on chinamoney.com.cn",
)

/** After a pause the ECB's 90-day file fills the gap. CFETS offers the day alone. */
function addressOf(source: FeedSource, succeededAt: Date | null): string {
  if (source === 'cfets') return cfetsUrl()
  const isCurrent = succeededAt && Date.now() - succeededAt.getTime() < 12 * HOUR_MS
  return `${ecbUrl().replace(/\/$/, '')}/eurofxref-${isCurrent ? 'daily' : 'hist-90d'}.xml`
}

async function refresh(
  ctx: Context,
  source: FeedSource,
  force: boolean,
): Promise<{ created: number; updated: number }> {
  const key = { companyId: ctx.company.id, source }
  const where = { companyId_source: key }
  const checkedAt = new Date()
  const feed = await ctx.db.rateFeed.upsert({ where, create: { ...key, checkedAt }, update: { checkedAt } })
  try {
    const { status, body } = await outbound('trusted').request(addressOf(source, force ? null : feed.succeededAt))
    if (status !== 200) fail('upstream_failed', ratesText.feedStatus, { status })
    // An error page must be reported as one, and not be tried as a spreadsheet.
    const rows = (source === 'ecb' ? readEcbXml : readCfetsJson)(body.toString())
    const digest = hash('sha256', JSON.stringify(rows))
    const counts =
      digest === feed.digest && !force ? { created: 0, updated: 0 } : await importBytes(ctx, ratesImport, body)
    await ctx.db.rateFeed.update({ where, data: { succeededAt: checkedAt, digest, failure: DbNull } })
    return counts
  } catch (error) {
    const cause = presentable(error, ctx.requestId)
    const failure = Object.fromEntries(locales.map((locale) => [locale, cause.in(locale)]))
    await ctx.db.rateFeed.update({ where, data: { failure } })
    throw cause
  }
}

export const refreshFeed = defineOperation({
  name: 'rates.refresh',
  permission: ['trade'],
  effect: 'write',
  thread: 'worker',
  input: z.object({ source: z.enum(feedSources), force: z.boolean().default(true) }),
  run: (ctx, { source, force }) => refresh(ctx, source, force),
})

export const switchFeed = defineOperation({
  name: 'rates.switchFeed',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ source: z.enum(feedSources), enabled: z.boolean() }),
  async run(ctx, { source, enabled }) {
    const key = { companyId: ctx.company.id, source }
    const data = { enabled, ...(enabled && { checkedAt: null }) }
    await ctx.change({ action: 'rates.switchFeed', target: source, detail: { enabled } }, (db) =>
      db.rateFeed.upsert({ where: { companyId_source: key }, create: { ...key, ...data }, update: data }),
    )
    wakeJob(JOB)
  },
})

export const refreshDueFeeds: Job<Gate> = {
  name: JOB,
  everyMs: 60_000,
  async run(gate, stopping) {
    const due = { enabled: true, OR: [{ checkedAt: null }, { checkedAt: { lt: new Date(Date.now() - HOUR_MS) } }] }
    for (const { companyId, source } of await unscopedDb().rateFeed.findMany({ where: due })) {
      if (stopping.aborted) return
      const data = { checkedAt: new Date() }
      const claimed = await unscopedDb().rateFeed.updateMany({ where: { ...due, companyId, source }, data })
      if (claimed.count === 0) continue
      await gate
        .contextFor(companyId)
        .then(({ caller }) => gate.runOperation(caller, refreshFeed.name, { source, force: false }))
        .catch((err: unknown) => log.warn({ err, companyId, source }, 'A rate source could not be refreshed'))
    }
  },
}
