import { log } from '@/lib/core/log'
import { type ClaimedStep, completeClaim, failClaim, releaseClaim, renewClaim } from '@/lib/features/workflows'
import type { Context } from '@/lib/gate/context'
import { presentable } from '@/lib/gate/refusal'
import { errorStatus } from '@/lib/shared/errors'
import { performStep } from './perform-step'
import type { TokenBudget } from './token-budget'

/** After a crash, a step waits this long for another process. */
export const LEASE_MS = 9000

/** Runs a claimed step to its end, renewing the lease. Stopping hands the step back, and costs it no retry. */
export async function holdClaim(
  company: Context,
  step: ClaimedStep,
  budget: TokenBudget,
  stopping: AbortSignal,
): Promise<void> {
  const { claim } = step
  const ended = new AbortController()
  const end = (): void => ended.abort()
  if (stopping.aborted) end()
  stopping.addEventListener('abort', end)
  let renewing: Promise<unknown> = Promise.resolve()
  const renewal = setInterval(() => {
    renewing = renewClaim(company, claim, LEASE_MS).then(
      (kept) => kept || end(),
      (err: unknown) => log.warn({ err }, 'The lease of a step was not renewed'),
    )
  }, LEASE_MS / 3)

  try {
    await completeClaim(company, claim, await performStep(company, step, budget, ended.signal))
  } catch (error) {
    clearInterval(renewal)
    await renewing
    const cause = ended.signal.aborted ? undefined : presentable(error)
    if (!cause) await releaseClaim(company, claim)
    // A lost right, a missing model or a spent budget would only fail again.
    else await failClaim(company, claim, cause.in(company.locale), { final: errorStatus[cause.code] < 500 })
  } finally {
    clearInterval(renewal)
    stopping.removeEventListener('abort', end)
    budget.release(step)
  }
}
