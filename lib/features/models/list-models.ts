import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { allModels, chatModels, embeddingModel, listChatModels, shownUrl } from './registry'
import { DEFAULT_MODEL } from './schema'

export const listModels = defineOperation({
  name: 'models.list',
  permission: ['settings'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const defaults = [(await chatModels(ctx)).get(DEFAULT_MODEL), await embeddingModel(ctx)]
    return (await allModels(ctx)).map((model) => ({
      id: model.id ?? null,
      name: model.name,
      kind: model.kind,
      provider: model.provider,
      modelId: model.modelId,
      baseUrl: shownUrl(model),
      hasKey: Boolean(model.apiKey),
      contextTokens: model.contextTokens,
      streaming: model.streaming,
      extraBody: model.id ? model.extraBody : {},
      fallback: model.fallback ?? null,
      inputPrice: model.inputPrice ?? null,
      outputPrice: model.outputPrice ?? null,
      isDefault: defaults.some((standard) => standard?.name === model.name && standard.id === model.id),
    }))
  },
})

/** For choosing a model on other pages. */
export const listModelNames = defineOperation({
  name: 'models.names',
  permission: 'member',
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => (await listChatModels(ctx)).map(({ name, modelId }) => ({ name, modelId })),
})
