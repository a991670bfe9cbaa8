import { type MeteredTurn, type MeteredTurnRequest, runTurn } from '@/lib/features/models'
import { addSpending, type ChatMessage, noSpending, type Spending } from '@/lib/features/models/schema'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { subagentMessages } from '@/lib/shared/messages/subagents'

const PROGRESS_EVERY_MS = 10_000

export interface AgentRun {
  readonly outcome: Promise<MeteredTurn>
  /** So far, and so also what a failed run cost. */
  spent(): Spending
  /** The model's calls and their results so far. */
  added(): readonly ChatMessage[]
  cancel(): void
}

/** Starts a turn that reports its progress and can be cancelled. `prepare` is part of it, failures included. */
export function startRun(ctx: Context, prepare: () => Promise<MeteredTurnRequest>): AgentRun {
  const { progress } = ctx.options
  const cancelled = new AbortController()
  const signal = AbortSignal.any([cancelled.signal, ...(ctx.options.signal ? [ctx.options.signal] : [])])
  let spent = noSpending
  let added: readonly ChatMessage[] = []

  async function run(): Promise<MeteredTurn> {
    const sayWaiting = (): void => progress?.(ctx.t(subagentMessages.waiting))
    // Clients that time a call out start their clock again on progress.
    using _heartbeat = progress && setInterval(sayWaiting, PROGRESS_EVERY_MS)
    try {
      const request = await prepare()
      sayWaiting()
      return await runTurn(ctx, {
        ...request,
        signal,
        onProgress(messages) {
          added = messages
          const last = messages.at(-1)
          const tools = last?.role === 'assistant' && last.toolCalls?.map(({ name }) => name).join(', ')
          if (tools) progress?.(ctx.t(subagentMessages.calling, { tools }))
        },
        onUsage(usage, model) {
          spent = addSpending(spent, usage)
          return request.onUsage?.(usage, model)
        },
      })
    } catch (error) {
      if (signal.aborted) fail('conflict', subagentMessages.cancelled)
      throw error
    }
  }
  return { outcome: run(), spent: () => spent, added: () => added, cancel: () => cancelled.abort() }
}

// 50 s of the usual 60, which leaves time to answer with a session id.
const SHARE_OF_DEADLINE = 5 / 6

/** The result, or undefined if the caller has to be answered first. The work goes on either way. */
export async function beforeHandover<T>(ctx: Context, work: Promise<T>): Promise<T | undefined> {
  const { deadline } = ctx.options
  ctx.gate.track(work)
  if (deadline === undefined) return work
  const { promise: handover, resolve } = Promise.withResolvers<undefined>()
  using _timer = setTimeout(resolve, (deadline - Date.now()) * SHARE_OF_DEADLINE, undefined)
  return await Promise.race([work, handover])
}
