import { log } from './log'
import { singleton } from './singleton'

/** Work that every serving process polls for. What must happen once is claimed in the database: see leases.ts. */
export interface Job<Environment> {
  readonly name: string
  readonly everyMs: number
  /** Also runs in `gatehouse stdio`. */
  readonly onStdio?: boolean
  /** `stopping` aborts when the process begins to shut down, which waits for the run to end. */
  run(environment: Environment, stopping: AbortSignal): Promise<void>
}

const wakers = singleton('job-wakers', () => new Map<string, () => void>())

/** Runs a job now instead of at its next poll, if this thread runs it. */
export const wakeJob = (name: string): void => wakers.get(name)?.()

async function poll<Environment>(
  job: Job<Environment>,
  environment: Environment,
  stopping: AbortSignal,
): Promise<void> {
  while (!stopping.aborted) {
    const { promise: due, resolve: wake } = Promise.withResolvers<void>()
    wakers.set(job.name, wake)
    using _timer = setTimeout(wake, job.everyMs).unref()
    await job.run(environment, stopping).catch((err: unknown) => log.error({ err, job: job.name }, 'A job failed'))
    await due
  }
}

/** Returns the function that stops them. */
export function startJobs<Environment>(
  jobs: readonly Job<Environment>[],
  environment: Environment,
): () => Promise<void> {
  const stopping = new AbortController()
  const loops = jobs.map((job) => poll(job, environment, stopping.signal))
  return async () => {
    stopping.abort()
    for (const job of jobs) wakeJob(job.name)
    await Promise.all(loops)
  }
}
