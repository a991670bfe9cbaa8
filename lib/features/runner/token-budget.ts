import { EventEmitter, once } from 'node:events'
import { REPLY_TOKENS, type RequestSize } from '@/lib/features/models'
import type { ClaimedStep } from '@/lib/features/workflows'
import { fail } from '@/lib/shared/errors'
import { runnerMessages } from '@/lib/shared/messages/runner'

/** A request with less room than this for its reply would be paid for and say nothing. */
const LEAST_REPLY_TOKENS = 256

type Spender = Pick<ClaimedStep, 'branches'>

/**
 * One run's tokens, shared by the steps that this process runs side by side. Each request sets aside the most that it
 * can use, or five branches would each find the whole remainder free.
 */
export class TokenBudget {
  limit = 0
  private used = 0
  private readonly setAside = new Map<Spender, number>()
  private readonly events = new EventEmitter().setMaxListeners(0)

  /** Takes the run's stored total, which may arrive out of order. */
  learn(used: number): void {
    this.used = Math.max(this.used, used)
  }

  /**
   * Waits while other branches hold what this request needs, since they seldom use all of it. Returns the longest
   * reply that fits, or undefined where the model's whole context does.
   */
  async reserve(step: Spender, size: RequestSize, signal?: AbortSignal): Promise<number | undefined> {
    const { inputTokens, contextTokens } = size
    for (;;) {
      const left = this.limit - this.used
      const share = Math.max(inputTokens + REPLY_TOKENS, Math.floor(left / step.branches))
      const tokens = Math.min(share, contextTokens, left)
      const replyTokens = tokens < contextTokens ? tokens - inputTokens : undefined
      if (replyTokens !== undefined && replyTokens < LEAST_REPLY_TOKENS) {
        fail('quota_exceeded', runnerMessages.overBudget, { input: inputTokens, budget: this.limit, used: this.used })
      }
      if ([...this.setAside.values()].reduce((sum, each) => sum + each, tokens) <= left) {
        this.setAside.set(step, tokens)
        return replyTokens
      }
      await once(this.events, 'released', { signal })
    }
  }

  release(step: Spender): void {
    this.setAside.delete(step)
    this.events.emit('released')
  }
}
