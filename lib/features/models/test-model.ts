import { z } from 'zod'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { isAppError } from '@/lib/shared/errors'
import { modelMessages } from '@/lib/shared/messages/models'
import { nameSchema } from '@/lib/shared/schema'
import { ChatModel } from './complete-chat'
import { embedderFor } from './find-embedder'
import { meter, requireTokens } from './meter'
import { allModels, connect, type Model } from './registry'

const PATIENCE_MS = 45_000

// Offered so that the test also shows whether the model accepts tools.
const probe = { name: 'get_time', description: 'The current time', parameters: { type: 'object', properties: {} } }

interface Finding {
  reply: string | null
  dimensions: number | null
  notices: string[]
}

/** The model alone: a fallback that answered in its place would hide the fault. */
async function tryOut(ctx: Context, model: Model, signal: AbortSignal): Promise<Finding> {
  if (model.kind === 'embedding') {
    const [vector] = await embedderFor(ctx, model).embed(['test'], signal)
    return { reply: null, dimensions: vector?.length ?? 0, notices: [] }
  }
  await requireTokens(ctx)
  const notices = new Set<string>()
  const { message, usage } = await new ChatModel(connect(ctx, model), notices).complete({
    messages: [{ role: 'user', content: 'Reply with the one word OK.' }],
    tools: [probe],
    signal,
    locale: ctx.locale,
  })
  await meter(ctx, model, usage)
  return { reply: message.content.slice(0, 200), dimensions: null, notices: [...notices] }
}

export const testModel = defineOperation({
  name: 'models.test',
  permission: ['settings'],
  effect: 'external',
  input: z.object({ name: nameSchema }),
  async run(ctx, { name }) {
    const model = (await allModels(ctx)).find((one) => one.name === name) ?? notFound()
    const signal = AbortSignal.timeout(PATIENCE_MS)
    const started = performance.now()
    // A model that fails is this operation's finding, not its own failure.
    const outcome = await tryOut(ctx, model, signal).catch((error: unknown) => {
      if (signal.aborted)
        return { problem: ctx.t(modelMessages.unreachable, { name, detail: `${PATIENCE_MS / 1000} s` }) }
      if (isAppError(error)) return { problem: error.in(ctx.locale) }
      throw error
    })
    return { ...outcome, durationMs: Math.round(performance.now() - started) }
  },
})
