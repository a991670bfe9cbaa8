// Both ends of running an operation on a worker thread.
import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import { MessageChannel, type MessagePort, type Transferable } from 'node:worker_threads'
import { AppError, type ErrorCode } from '@/lib/shared/errors'
import type { Locale, Message, MessageValues } from '@/lib/shared/i18n'
import type { CallerRef } from './caller'
import type { Context } from './context'
import type { Gate } from './gate'
import { isDownload } from './operation'
import { presentable } from './refusal'
import { type Thread, threadPool } from './thread-pools'

export interface Task {
  ref: CallerRef
  address: string | undefined
  name: string
  input: unknown
  options: { locale: Locale; requestId: string; upload?: ReadableStream<Uint8Array> }
  /** Takes the report, which for a download comes long before the task ends. */
  port: MessagePort
}

type Report = { output: unknown } | { error: { code: ErrorCode; text: Message; values?: MessageValues } }

const asStream = (chunks: Iterable<unknown> | AsyncIterable<unknown>): Readable =>
  Readable.from(chunks, { objectMode: false })
const transferable = (stream: Readable): ReadableStream<Uint8Array> =>
  Readable.toWeb(stream, { strategy: { highWaterMark: 4 } })

export async function runOffThread(ctx: Context, thread: Thread, name: string, input: unknown): Promise<unknown> {
  const pool = await threadPool(thread)
  const upload = ctx.options.upload && transferable(asStream(ctx.options.upload))
  const { ref, address } = ctx.caller
  const { port1: reports, port2: port } = new MessageChannel()
  const options = { locale: ctx.locale, requestId: ctx.requestId, upload }
  const transferList: Transferable[] = upload ? [port, upload] : [port]
  const report = await new Promise<Report>((resolve, reject) => {
    reports.once('message', resolve)
    // @ts-expect-error Piscina infers this list's type from the wrong overload of postMessage.
    pool.run({ ref, address, name, input, options, port } satisfies Task, { transferList }).catch(reject)
  }).finally(() => reports.close())
  if ('output' in report) return report.output
  throw new AppError(report.error.code, report.error.text, report.error.values)
}

/** `ready` is awaited for each task, so that a database that was down is tried again. */
export async function runTask(task: Task, ready: () => Promise<Gate>): Promise<void> {
  const { ref, address, name, input, options, port } = task
  const report = (message: Report, transfer: ReadableStream[] = []): void => port.postMessage(message, transfer)
  try {
    const gate = await ready()
    const output = await gate.runOperation(await gate.identify(ref, address), name, input, options)
    if (!isDownload(output)) return report({ output })
    const source = asStream(output.body).on('error', (error) => error.name === 'AbortError' || presentable(error))
    const body = transferable(source)
    report({ output: { ...output, body } }, [body])
    // An idle thread is retired, so the task lasts as long as its download.
    await new Promise((closed) => source.once('close', closed))
  } catch (error) {
    const { code, text, values } = presentable(error, options.requestId)
    report({ error: { code, text, values } })
  }
}
