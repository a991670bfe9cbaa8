import { z } from 'zod'
import { setting } from '@/lib/core/setting'
import { fail } from '@/lib/shared/errors'
import { modelMessages } from '@/lib/shared/messages/models'
import type { Endpoint } from './conversation'
import { DEFAULT_CONTEXT_TOKENS, DEFAULT_MODEL, officialUrls, type Provider, providers } from './schema'

export interface EnvironmentModel extends Endpoint {
  fallback?: string
}

const usualModel: Record<Provider, string> = { openai: 'gpt-4o-mini', anthropic: 'claude-3-5-haiku-latest' }

const providerName = z.string().trim().toLowerCase().pipe(z.enum(providers))
const address = z.url({ protocol: /^https?$/ })
const entries = z.record(
  z.string().min(1),
  z.preprocess(
    (entry) => (typeof entry === 'string' ? { modelId: entry } : entry),
    z.strictObject({
      modelId: z.string().min(1),
      provider: providerName.optional(),
      baseUrl: address.optional(),
      apiKey: z.string().optional(),
      contextTokens: z.int().min(1000).optional(),
      streaming: z.boolean().optional(),
      extraBody: z.record(z.string(), z.unknown()).optional(),
      fallback: z.string().optional(),
    }),
  ),
)

const invalid = (variable: string, reason: string): never =>
  fail('not_configured', modelMessages.badVariable, { variable, reason })

function parse<T>(variable: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  return invalid(variable, result.error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; '))
}

function parseEntries(text: string): z.infer<typeof entries> {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    // The parser's own message quotes the text, which holds keys.
    invalid('SUBAGENT_MODELS', 'it is not JSON. Expected {"name": "model id"} or {"name": {"modelId": …}}')
  }
  return parse('SUBAGENT_MODELS', entries, value)
}

export const originOf = (model: { provider: Provider; baseUrl?: string | null }): string =>
  new URL(model.baseUrl || officialUrls[model.provider]).origin

// Declared as plain text, so that a mistake in one fails the calls that need a model and not the whole server.
const variables = Object.entries({
  SUBAGENT_PROVIDER: '`openai` (the default) or `anthropic`: the wire format of the default model',
  SUBAGENT_BASE_URL: "The default model's endpoint. Default: the provider's own",
  SUBAGENT_API_KEY: "The key for the default model's endpoint",
  SUBAGENT_MODEL: "The default model's id",
  SUBAGENT_MODELS: 'More models, as JSON from name to model id or to settings',
}).map(([variable, description]) => setting(variable, z.string().optional(), description))

let configured: EnvironmentModel[] | undefined

export function operatorModels(): EnvironmentModel[] {
  configured ??= environmentModels(Object.fromEntries(variables.map((read) => [read.variable, read()])))
  return configured
}

/** The operator's models from the SUBAGENT_* variables, `_default` first. */
export function environmentModels(env: Record<string, string | undefined>): EnvironmentModel[] {
  const read = (name: string) => env[name]?.trim() || undefined
  const provider = parse('SUBAGENT_PROVIDER', providerName, read('SUBAGENT_PROVIDER') ?? 'openai')
  const baseUrl = parse('SUBAGENT_BASE_URL', address.optional(), read('SUBAGENT_BASE_URL'))
  const apiKey = read('SUBAGENT_API_KEY')
  const modelId = read('SUBAGENT_MODEL')
  const listed = Object.entries(parseEntries(read('SUBAGENT_MODELS') ?? '{}')).map(([name, entry]) => ({
    ...entry,
    name,
    provider: entry.provider ?? provider,
  }))

  // With no address given for the key, it belongs to the one entry that has an address and lacks a key.
  const keyless = listed.filter((entry) => entry.provider === provider && entry.baseUrl && !entry.apiKey)
  const owner = !baseUrl && keyless.length === 1 ? keyless[0] : undefined
  const standard: (typeof listed)[number] = {
    ...(owner ?? { provider, baseUrl }),
    name: DEFAULT_MODEL,
    modelId: modelId ?? owner?.modelId ?? usualModel[provider],
  }

  const hasDefault = apiKey || baseUrl || modelId || owner
  const named = listed.find((entry) => entry.name === DEFAULT_MODEL)
  const first = named ?? (hasDefault ? standard : listed[0] && { ...listed[0], name: DEFAULT_MODEL })
  if (!first) return []

  const models = [first, ...listed.filter((entry) => entry !== named)]
  return models.map((entry) => {
    const model = { contextTokens: DEFAULT_CONTEXT_TOKENS, streaming: false, extraBody: {}, ...entry }
    if (model.fallback && !models.some(({ name }) => name === model.fallback)) {
      invalid('SUBAGENT_MODELS', `${model.name}: fallback: there is no model "${model.fallback}"`)
    }
    if (model.provider !== provider) return model
    const placed = { ...model, baseUrl: model.baseUrl ?? standard.baseUrl }
    return placed.apiKey || originOf(placed) !== originOf(standard) ? placed : { ...placed, apiKey }
  })
}
