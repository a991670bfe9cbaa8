import { z } from 'zod'
import { estimateTokens } from './context-budget'
import type { Connection } from './conversation'
import { baseUrlOf, explainFailure, providerFetch, withRetries } from './provider-failure'

const embeddingList = z.object({
  data: z.array(z.object({ index: z.number().optional(), embedding: z.array(z.number()).min(1) })),
  usage: z.object({ total_tokens: z.number().nullish() }).nullish(),
})

/** One request to an OpenAI-compatible endpoint. LangChain's client is not used because it hides the token count. */
export async function requestEmbeddings(
  connection: Connection,
  texts: readonly string[],
  signal?: AbortSignal,
): Promise<{ vectors: Float32Array[]; tokens: number }> {
  const send = providerFetch(connection)
  const fields = { ...connection.extraBody, model: connection.modelId, input: texts, encoding_format: 'float' }
  try {
    const body = JSON.stringify(fields)
    const request = async () => (await send(`${baseUrlOf(connection)}/embeddings`, { body, signal })).json()
    const { data: list } = embeddingList.safeParse(await withRetries(request, signal))
    if (list?.data.length !== texts.length) throw new Error('the reply does not hold one embedding for each text')
    return {
      vectors: list.data
        .toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0))
        .map(({ embedding }) => Float32Array.from(embedding)),
      tokens: list.usage?.total_tokens || estimateTokens(texts.join('')),
    }
  } catch (error) {
    throw explainFailure(connection, error)
  }
}
