import type { Rows } from '@/lib/core/db'
import { outbound, parseHttpUrl } from '@/lib/core/outbound'
import { raiseRevision } from '@/lib/core/revisions'
import { encrypt } from '@/lib/core/secrets'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { newId } from '@/lib/shared/ids'
import { modelMessages } from '@/lib/shared/messages/models'
import { idSchema } from '@/lib/shared/schema'
import { originOf } from './environment-models'
import { chatModels, MODELS } from './registry'
import { modelFields } from './schema'

async function checkedUrl({ company }: Context, text: string): Promise<string | null> {
  if (!text) return null
  const url = parseHttpUrl(text)
  if (url.username || url.password || url.search) fail('invalid_input', modelMessages.plainBaseUrl)
  await outbound(company.outboundAllow).check(url)
  // Providers' docs show the whole address, and people paste that.
  return url.origin + url.pathname.replace(/(\/(chat\/completions|embeddings|messages))?\/*$/, '')
}

export const saveModel = defineOperation({
  name: 'models.save',
  permission: ['settings'],
  effect: 'write',
  input: modelFields.extend({ id: idSchema.optional() }),
  async run(ctx, { id, apiKey, ...fields }) {
    const { name, kind, provider } = fields
    if (kind === 'embedding' && provider !== 'openai') fail('invalid_input', modelMessages.embeddingProvider)
    const baseUrl = await checkedUrl(ctx, fields.baseUrl)
    const fallback = kind === 'chat' ? fields.fallback : null
    if (fallback) {
      const spare = (await chatModels(ctx)).get(fallback)
      if (!spare || (id && spare.id === id)) fail('invalid_input', modelMessages.badFallback, { name: fallback })
    }

    const detail = { provider, modelId: fields.modelId, baseUrl, keyChanged: apiKey !== undefined }
    return ctx.change({ action: 'models.save', target: name, detail }, async (db) => {
      await raiseRevision(db, ctx.company.id, MODELS)
      const old = id ? ((await db.languageModel.findFirst({ where: { id } })) ?? notFound()) : undefined
      if (old?.name !== name && (await db.languageModel.count({ where: { name } })) > 0) {
        fail('conflict', modelMessages.nameTaken, { name })
      }
      const staysPut =
        old?.provider === provider && originOf({ provider, baseUrl: old.baseUrl }) === originOf({ provider, baseUrl })
      const keptKey = staysPut && apiKey === undefined ? old.sealedKey : null
      const extraBody = fields.extraBody as Rows.Prisma.InputJsonObject
      const data = { ...fields, baseUrl, fallback, extraBody, sealedKey: apiKey ? encrypt(apiKey) : keptKey }

      if (fields.isDefault) await db.languageModel.updateMany({ where: { kind }, data: { isDefault: false } })
      if (old) {
        const renamed = { fallback: kind === 'chat' ? name : null }
        await db.languageModel.updateMany({ where: { fallback: old.name }, data: renamed })
      }
      const saved = old
        ? await db.languageModel.update({ where: { id: old.id }, data })
        : await db.languageModel.create({ data: { ...data, id: newId('mdl'), companyId: ctx.company.id } })
      return { id: saved.id, hasKey: saved.sealedKey !== null }
    })
  },
})
