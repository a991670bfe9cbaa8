import type { Piscina } from 'piscina'
import { inPackage } from '@/lib/core/setting'
import { singleton } from '@/lib/core/singleton'
import { presentable } from './refusal'

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>

const QUERY_THREADS = 3

const kinds = {
  /** A transfer lasts as long as its client likes, so once every thread is busy, tasks share them instead of waiting. */
  worker: {
    maxThreads: QUERY_THREADS,
    idleTimeout: 5 * 60_000,
    loadBalancer(_, threads) {
      const [leastBusy] = threads.toSorted((a, b) => a.currentUsage - b.currentUsage)
      return leastBusy && (leastBusy.currentUsage === 0 || threads.length === QUERY_THREADS) ? leastBusy : null
    },
  },
  /** A large file takes hundreds of megabytes, so few are read at once, and their threads soon give the memory back. */
  bulk: { maxThreads: 2, idleTimeout: 30_000 },
} satisfies Record<string, PoolOptions>

export type Thread = keyof typeof kinds

export const threadPool = (kind: Thread): Promise<Piscina> =>
  singleton(`threads:${kind}`, async () => {
    const { Piscina } = await import('piscina')
    // With atomics a thread sleeps between tasks, and its timers and connections with it.
    const common = {
      filename: inPackage('dist/worker.js'),
      minThreads: 0,
      atomics: 'disabled',
      recordTiming: false,
      // By default each thread's young generation grows to 64 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    } as const
    return new Piscina({ ...common, ...kinds[kind] }).on('error', presentable)
  })

/** A thread takes about as long to start as a page takes to load, so one starts while the page does. */
export async function warmUpThread(): Promise<void> {
  const pool = await threadPool('worker')
  if (pool.threads.length === 0) await pool.run(null, { name: 'warmUp' })
}
