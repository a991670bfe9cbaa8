// Both ends of running an operation on a worker thread.
import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import { type MessagePort, Worker } from 'node:worker_threads'
import { inPackage } from '@/lib/core/setting'
import { singleton } from '@/lib/core/singleton'
import { AppError, type ErrorCode } from '@/lib/shared/errors'
import type { Locale, Message, MessageValues } from '@/lib/shared/i18n'
import type { CallerRef } from './caller'
import type { Context } from './context'
import type { Gate } from './gate'
import { isDownload } from './operation'
import { presentable } from './refusal'

const MAX_WORKERS = 4
const IDLE_MS = 5 * 60_000

interface Task {
  ref: CallerRef
  address: string | undefined
  name: string
  input: unknown
  options: { locale: Locale; requestId: string; upload?: ReadableStream<Uint8Array> }
}

type Report =
  | { output: unknown }
  | { error: { code: ErrorCode; text: Message; values?: MessageValues } }
  /** Comes last: after a download's output, only once its body has been read. */
  | { done: true }

const asStream = (chunks: Iterable<unknown> | AsyncIterable<unknown>): Readable =>
  Readable.from(chunks, { objectMode: false })
const transferable = (stream: Readable): ReadableStream<Uint8Array> =>
  Readable.toWeb(stream, { strategy: { highWaterMark: 4 } })

/** A worker takes one task at a time, so that an import never holds up somebody's page. */
const pool = singleton('workers', () => ({
  size: 0,
  idle: new Map<Worker, NodeJS.Timeout>(),
  waiting: [] as ((worker: Worker) => void)[],
}))

function startWorker(): Worker {
  pool.size++
  const worker = new Worker(inPackage('dist/worker.js'))
  worker.on('error', presentable).on('exit', () => {
    pool.size--
    pool.idle.delete(worker)
    pool.waiting.shift()?.(startWorker())
  })
  return worker
}

async function takeWorker(): Promise<Worker> {
  for (const [worker, retirement] of pool.idle) {
    clearTimeout(retirement)
    pool.idle.delete(worker)
    return worker
  }
  return pool.size < MAX_WORKERS ? startWorker() : new Promise((resolve) => pool.waiting.push(resolve))
}

function release(worker: Worker): void {
  const next = pool.waiting.shift()
  const retire = (): unknown => pool.idle.delete(worker) && worker.terminate()
  if (next) next(worker)
  else pool.idle.set(worker, setTimeout(retire, IDLE_MS).unref())
}

export async function runOffThread(ctx: Context, name: string, input: unknown): Promise<unknown> {
  const worker = await takeWorker()
  const upload = ctx.options.upload && transferable(asStream(ctx.options.upload))
  const { ref, address } = ctx.caller
  const task: Task = { ref, address, name, input, options: { locale: ctx.locale, requestId: ctx.requestId, upload } }
  return new Promise((resolve, reject) => {
    const onExit = (): void => reject(new Error(`The worker running ${name} stopped`))
    const onReport = (report: Report): void => {
      if ('output' in report) resolve(report.output)
      else if ('error' in report) reject(new AppError(report.error.code, report.error.text, report.error.values))
      else release(worker.off('message', onReport).off('exit', onExit))
    }
    worker.on('message', onReport).once('exit', onExit)
    worker.postMessage(task, upload ? [upload] : [])
  })
}

/** `ready` is awaited for each task, so that a database that was down is tried again. */
export function serveTasks(port: MessagePort, ready: () => Promise<Gate>): void {
  const report = (message: Report, transfer: ReadableStream[] = []): void => port.postMessage(message, transfer)
  port.on('message', async ({ ref, address, name, input, options }: Task) => {
    try {
      const gate = await ready()
      const output = await gate.runOperation(await gate.identify(ref, address), name, input, options)
      if (!isDownload(output)) return report({ output })
      const source = asStream(output.body).on('error', (error) => error.name === 'AbortError' || presentable(error))
      const body = transferable(source)
      report({ output: { ...output, body } }, [body])
      await new Promise((closed) => source.once('close', closed))
    } catch (error) {
      const { code, text, values } = presentable(error, options.requestId)
      report({ error: { code, text, values } })
    } finally {
      report({ done: true })
    }
  })
}
