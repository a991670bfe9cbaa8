import type { ModelKind, Provider } from '@/lib/features/models/schema'

interface Preset {
  provider: Provider
  baseUrl: string
  contextTokens: number
  /** Starting points only: providers rename and retire their models. */
  modelIds: Partial<Record<ModelKind, string>>
}

export const presets = {
  qwen: {
    provider: 'openai',
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    contextTokens: 32_000,
    modelIds: { chat: 'qwen-max', embedding: 'text-embedding-v4' },
  },
  deepseek: {
    provider: 'openai',
    baseUrl: 'https://api.deepseek.com/v1',
    contextTokens: 128_000,
    modelIds: { chat: 'deepseek-chat' },
  },
  openai: {
    provider: 'openai',
    baseUrl: '',
    contextTokens: 128_000,
    modelIds: { chat: 'gpt-4o-mini', embedding: 'text-embedding-3-small' },
  },
  anthropic: { provider: 'anthropic', baseUrl: '', contextTokens: 200_000, modelIds: { chat: 'claude-haiku-4-5' } },
  ollama: {
    provider: 'openai',
    baseUrl: 'http://localhost:11434/v1',
    contextTokens: 8000,
    modelIds: { chat: 'llama3', embedding: 'bge-m3' },
  },
  other: { provider: 'openai', baseUrl: '', contextTokens: 128_000, modelIds: {} },
} satisfies Record<string, Preset>

export type PresetName = keyof typeof presets

export function presetFields(name: PresetName, kind: ModelKind) {
  const { modelIds, ...fields }: Preset = presets[name]
  return { ...fields, modelId: modelIds[kind] ?? '', name: modelIds[kind] ?? '' }
}
