import { z } from 'zod'
import { listChatModels } from '@/lib/features/models'
import { defineTool } from '@/lib/gate/tool'
import { msg } from '@/lib/shared/i18n'
import { modelMessages } from '@/lib/shared/messages/models'
import { subagentMessages } from '@/lib/shared/messages/subagents'
import { sections, table } from './markdown'

const model = z.object({
  name: z.string(),
  provider: z.string(),
  model_id: z.string(),
  base_url: z.string().nullable(),
})

export const listModels = defineTool({
  name: 'list_models',
  title: msg('List models', '列出模型'),
  description: msg('List the models that a sub-agent can run on.', '列出子智能体可以使用的模型。'),
  capability: 'subagents',
  permission: ['subagents'],
  onByDefault: true,
  effect: 'read',
  input: z.object({}),
  output: z.object({ models: z.array(model), notice: z.string().optional() }),
  async run(ctx) {
    const heading = '## Available Models'
    const all = await listChatModels(ctx)
    const [standard] = all
    if (!standard) {
      const notice = ctx.t(modelMessages.noneConfigured)
      return { text: sections(heading, notice), data: { models: [], notice } }
    }
    const rows = all.map((one) => {
      const sharesDefault = one !== standard && one.provider === standard.provider && one.baseUrl === standard.baseUrl
      return [one.name, one.provider, one.modelId, (!sharesDefault && one.baseUrl) || '(default)']
    })
    const models = all.map(({ name, provider, modelId, baseUrl }) => ({
      name,
      provider,
      model_id: modelId,
      base_url: baseUrl,
    }))
    return {
      text: sections(
        heading,
        table(['Name', 'Provider', 'Model ID', 'Base URL'], rows),
        ctx.t(subagentMessages.chooseModel),
      ),
      data: { models },
    }
  },
})
