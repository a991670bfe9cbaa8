import { companyDb, type Rows } from '@/lib/core/db'
import { outbound } from '@/lib/core/outbound'
import { revisionCache } from '@/lib/core/revisions'
import { decrypt } from '@/lib/core/secrets'
import type { Context } from '@/lib/gate/context'
import { fail } from '@/lib/shared/errors'
import { modelMessages } from '@/lib/shared/messages/models'
import type { Connection, Endpoint } from './conversation'
import { operatorModels, originOf } from './environment-models'
import { DEFAULT_MODEL, type ModelKind, type Provider } from './schema'

export const MODELS = 'models'
const REPLY_LIMITS = { timeoutMs: 600_000, maxBytes: 64 * 1024 * 1024 }

export interface Model extends Endpoint {
  /** Absent for the operator's models, which come from the environment. */
  id?: string
  kind: ModelKind
  fallback?: string
  inputPrice?: number
  outputPrice?: number
  isDefault?: boolean
}

export type ConnectedModel = Model & Connection

const toModel = (row: Rows.LanguageModel): Model => ({
  id: row.id,
  name: row.name,
  kind: row.kind as ModelKind,
  provider: row.provider as Provider,
  modelId: row.modelId,
  baseUrl: row.baseUrl ?? undefined,
  apiKey: row.sealedKey ? decrypt(row.sealedKey) : undefined,
  contextTokens: row.contextTokens,
  streaming: row.streaming,
  extraBody: row.extraBody as Record<string, unknown>,
  fallback: row.fallback ?? undefined,
  inputPrice: row.inputPrice ?? undefined,
  outputPrice: row.outputPrice ?? undefined,
  isDefault: row.isDefault,
})

/** The models added in the console, oldest first. */
const companyModels = revisionCache(MODELS, MODELS, async (companyId) =>
  (await companyDb(companyId).languageModel.findMany({ orderBy: { id: 'asc' } })).map(toModel),
)

export function sharedModels({ company, caller }: Context): Model[] {
  const isServed = company.first || company.sharedModels || caller.ref.stdio
  return isServed ? operatorModels().map((model) => ({ ...model, kind: 'chat' })) : []
}

/** Every name that a caller can give, `_default` first. The company's own models win over the operator's. */
export async function chatModels(ctx: Context): Promise<Map<string, Model>> {
  const own = (await companyModels(ctx)).filter(({ kind }) => kind === 'chat')
  const shared = sharedModels(ctx)
  const standard = own.find(({ isDefault }) => isDefault) ?? shared[0] ?? own[0]
  const models = new Map(standard && [[DEFAULT_MODEL, standard]])
  // The environment's default stays within reach, under its model id, when a console model takes its place.
  const displaced = shared[0] && shared[0] !== standard ? [{ ...shared[0], name: labelOf(shared[0]) }] : []
  for (const model of [...own, ...shared, ...displaced]) models.getOrInsert(model.name, model)
  return models
}

/** Every model that the company can use, once each, under the name that reaches it. */
export async function allModels(ctx: Context): Promise<Model[]> {
  const shared = [...(await chatModels(ctx)).values()].filter(({ id }) => !id)
  return [...(await companyModels(ctx)), ...shared]
}

export async function embeddingModel(ctx: Context): Promise<Model | undefined> {
  const own = (await companyModels(ctx)).filter(({ kind }) => kind === 'embedding')
  return own.find(({ isDefault }) => isDefault) ?? own[0]
}

/** By name, else by the provider's model id. Throws an error that says what to do. */
export async function resolveModel(ctx: Context, name?: string | null): Promise<Model> {
  const models = await chatModels(ctx)
  if (models.size === 0) fail('not_configured', modelMessages.noneConfigured)
  const wanted = name?.trim() || DEFAULT_MODEL
  const model = models.get(wanted) ?? [...models.values()].find(({ modelId }) => modelId === wanted)
  return model ?? fail('not_found', modelMessages.unknownModel, { name: wanted, known: [...models.keys()].join(', ') })
}

/** `_default` says nothing in a list of sessions or of costs. */
export const labelOf = ({ name, modelId }: Model): string => (name === DEFAULT_MODEL ? modelId : name)

/** Only a self-hosted endpoint can work without a key. */
export const lacksKey = (model: Model): boolean =>
  !model.apiKey && originOf(model) === originOf({ provider: model.provider })

export function connect({ company }: Context, model: Model): ConnectedModel {
  if (lacksKey(model)) fail('not_configured', modelMessages.missingKey, { name: model.name })
  return { ...model, fetch: outbound(model.id ? company.outboundAllow : 'trusted').fetcher(REPLY_LIMITS) }
}

/** An address as lists show it: the operator's may hold a password or a token. */
export function shownUrl({ baseUrl }: Model): string | null {
  if (!baseUrl) return null
  const { origin, pathname } = new URL(baseUrl)
  return origin + pathname.replace(/\/$/, '')
}

export interface ChatModelSummary {
  name: string
  provider: Provider
  modelId: string
  baseUrl: string | null
}

export async function listChatModels(ctx: Context): Promise<ChatModelSummary[]> {
  return [...(await chatModels(ctx))].map(([name, model]) => ({
    name,
    provider: model.provider,
    modelId: model.modelId,
    baseUrl: shownUrl(model),
  }))
}
