import { lastingRef } from '@/lib/gate/caller'
import type { Context } from '@/lib/gate/context'
import { meter, requireTokens } from './meter'
import { chatModels, connect, labelOf, lacksKey, type Model, resolveModel, sharedModels } from './registry'
import { addSpending, noSpending, type Spending } from './schema'
import { runToolLoop, type Turn, type TurnRequest } from './tool-loop'

export interface MeteredTurnRequest extends TurnRequest {
  /** A name in the registry; the default model if absent. */
  model?: string | null
  /** Hears of each request's usage, also in a turn that later fails. */
  onUsage?(spent: Spending, model: string): unknown
}

export interface MeteredTurn extends Turn {
  usage: Spending
}

async function fallbackOf(ctx: Context, { id, fallback }: Model): Promise<Model | undefined> {
  if (!fallback) return undefined
  const model = id ? (await chatModels(ctx)).get(fallback) : sharedModels(ctx).find(({ name }) => name === fallback)
  return model && !lacksKey(model) ? model : undefined
}

/** One message to a model and everything up to its answer, counted against the company's plan. */
export async function runTurn(ctx: Context, request: MeteredTurnRequest): Promise<MeteredTurn> {
  const model = await resolveModel(ctx, request.model)
  const fallback = await fallbackOf(ctx, model)
  let usage = noSpending
  let answeredBy = labelOf(model)
  const turn = await runToolLoop({
    ...request,
    signal: request.signal ?? ctx.options.signal,
    model: connect(ctx, model),
    fallback: fallback && connect(ctx, fallback),
    locale: ctx.locale,
    async beforeRequest(size) {
      // A turn can last minutes, and must not outlive a key that was revoked meanwhile.
      if (usage !== noSpending) await ctx.gate.identify(lastingRef(ctx.caller))
      await requireTokens(ctx)
      return request.beforeRequest?.(size)
    },
    async afterRequest(answering, tokens) {
      const spent = await meter(ctx, answering, tokens)
      usage = addSpending(usage, spent)
      answeredBy = labelOf(answering)
      await request.onUsage?.(spent, answeredBy)
    },
  })
  return { ...turn, model: answeredBy, usage }
}
