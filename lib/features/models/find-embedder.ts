import { hash } from 'node:crypto'
import type { Context } from '@/lib/gate/context'
import { meter, requireTokens } from './meter'
import { connect, embeddingModel, type Model } from './registry'
import { requestEmbeddings } from './request-embeddings'

// DashScope takes no more in one request.
const TEXTS_PER_REQUEST = 10

export interface Embedder {
  /** Changes whenever vectors made earlier no longer compare with new ones. */
  fingerprint: string
  /** One vector for each text, counted against the plan. Throws `quota_exceeded` or the provider's failure. */
  embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]>
}

export function embedderFor(ctx: Context, model: Model): Embedder {
  return {
    fingerprint: hash('sha256', JSON.stringify([model.baseUrl, model.modelId, model.extraBody])).slice(0, 16),
    async embed(texts, signal) {
      const connection = connect(ctx, model)
      const all: Float32Array[] = []
      for (let start = 0; start < texts.length; start += TEXTS_PER_REQUEST) {
        await requireTokens(ctx)
        const batch = texts.slice(start, start + TEXTS_PER_REQUEST)
        const { vectors, tokens } = await requestEmbeddings(connection, batch, signal)
        await meter(ctx, model, { inputTokens: tokens, outputTokens: 0 })
        all.push(...vectors)
      }
      return all
    },
  }
}

/** Undefined if the company has no embedding model. */
export async function findEmbedder(ctx: Context): Promise<Embedder | undefined> {
  const model = await embeddingModel(ctx)
  return model && embedderFor(ctx, model)
}
