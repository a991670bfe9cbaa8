import { dayIn } from '@/lib/core/clock'
import type { Context } from '@/lib/gate/context'
import { addUsage, remaining } from '@/lib/gate/usage'
import { fail } from '@/lib/shared/errors'
import { modelMessages } from '@/lib/shared/messages/models'
import { labelOf, type Model } from './registry'
import type { Spending, TokenUsage } from './schema'

/** Tokens are known only after a reply, so the requests under way when the allowance runs out may exceed it. */
export async function requireTokens({ company }: Context): Promise<void> {
  if ((await remaining(company, 'tokens')) <= 0) fail('quota_exceeded', modelMessages.outOfTokens)
}

/** Counts one request against the plan, the call's record, and the totals by key, member and model. */
export async function meter(ctx: Context, model: Model, usage: TokenUsage): Promise<Spending> {
  const { company, caller } = ctx
  // A provider's figures are outside input: a negative one would refill the allowance.
  const count = (tokens: number): number => Math.min(100_000_000, Math.max(0, Math.round(tokens) || 0))
  const inputTokens = count(usage.inputTokens)
  const outputTokens = count(usage.outputTokens)
  const cost = (inputTokens * (model.inputPrice ?? 0) + outputTokens * (model.outputPrice ?? 0)) / 1_000_000
  ctx.tokens += inputTokens + outputTokens
  const group = [company.id, dayIn(company.timeZone), caller.key?.id ?? '', caller.member?.id ?? '', labelOf(model)]
  await ctx.transaction(async (_, sql) => {
    await addUsage(company, 'tokens', inputTokens + outputTokens, sql)
    await sql.run(
      `INSERT INTO "ModelUsage"
         ("companyId", "day", "keyId", "memberId", "model", "requests", "inputTokens", "outputTokens", "cost")
       VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?)
       ON CONFLICT ("companyId", "day", "keyId", "memberId", "model") DO UPDATE SET
         "requests" = "ModelUsage"."requests" + 1,
         "inputTokens" = "ModelUsage"."inputTokens" + excluded."inputTokens",
         "outputTokens" = "ModelUsage"."outputTokens" + excluded."outputTokens",
         "cost" = "ModelUsage"."cost" + excluded."cost"`,
      [...group, inputTokens, outputTokens, cost],
    )
  })
  return { inputTokens, outputTokens, cost }
}
