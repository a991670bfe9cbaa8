import { fail } from '@/lib/shared/errors'
import { runnerMessages } from '@/lib/shared/messages/runner'

/**
 * One run's tokens, shared by the steps that this process runs side by side. Requests under way count at their
 * estimate, or five branches would each find the whole remainder free.
 */
export class TokenBudget {
  private used = 0
  private readonly underWay = new Map<string, number>()

  constructor(private readonly budget: number) {}

  /** Takes the run's stored total, which may arrive out of order. */
  learn(used: number): void {
    this.used = Math.max(this.used, used)
  }

  reserve(step: string, tokens: number): void {
    const expected = [...this.underWay.values()].reduce((sum, each) => sum + each, this.used + tokens)
    if (expected > this.budget)
      fail('quota_exceeded', runnerMessages.overBudget, { budget: this.budget, used: this.used })
    this.underWay.set(step, tokens)
  }

  release(step: string): void {
    this.underWay.delete(step)
  }
}
