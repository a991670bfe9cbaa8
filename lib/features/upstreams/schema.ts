import { z } from 'zod'
import { outboundMessages } from '@/lib/shared/messages/outbound'
import { upstreamMessages as m } from '@/lib/shared/messages/upstreams'
import { because } from '@/lib/shared/schema'

/** No underscores, so that `<name>__<tool>` has one reading. */
export const upstreamNameSchema = z
  .string()
  .trim()
  .refine((name) => /^[A-Za-z][A-Za-z0-9-]{0,23}$/.test(name), because(m.badName))

export const urlSchema = z
  .string()
  .trim()
  .max(2000)
  .refine((url) => /^https?:\/\//i.test(url) && URL.canParse(url), because(outboundMessages.invalid_url))

const isHeader = ([name, value]: [string, string]): boolean => /^[\w-]+$/.test(name) && /^[\x20-\x7e]*$/.test(value)
export const headersSchema = z
  .record(z.string().max(100), z.string().trim().max(8000))
  .refine(
    (headers) => Object.keys(headers).length <= 20 && Object.entries(headers).every(isHeader),
    because(m.badHeader),
  )

export const variablesSchema = z.record(z.string().regex(/^\w{1,100}$/), z.string().max(8000))
export const operationsSchema = z.array(z.string().max(300)).min(1).max(2000)
export const documentFields = { documentUrl: urlSchema.optional(), document: z.string().max(3_000_000).optional() }

export const targetSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mcp'), url: urlSchema, headers: headersSchema.default({}) }),
  z.object({
    kind: z.literal('openapi'),
    /** The API's base address. An admin sets it, so a changed document cannot send the headers elsewhere. */
    url: urlSchema,
    headers: headersSchema.default({}),
    ...documentFields,
    operations: operationsSchema,
  }),
  z.object({
    kind: z.literal('stdio'),
    command: z.string().trim().min(1).max(1000),
    args: z.array(z.string().max(2000)).max(100).default([]),
    env: variablesSchema.default({}),
  }),
])

export type Target = z.output<typeof targetSchema>
export type TargetOf<Kind extends Target['kind']> = Extract<Target, { kind: Kind }>

/** How to turn a tool's arguments into an HTTP request. */
export interface HttpPlan {
  readonly method: string
  readonly path: string
  readonly parameters: readonly { argument: string; name: string; in: 'path' | 'query' | 'header'; explode: boolean }[]
  readonly bodyType?: string
}

/** Everything about a tool that is pinned. */
export interface ToolDefinition {
  readonly name: string
  readonly title?: string
  readonly description?: string
  readonly inputSchema: Record<string, unknown>
  readonly outputSchema?: Record<string, unknown>
  readonly annotations?: Record<string, unknown>
  readonly needsTasks?: true
  readonly http?: HttpPlan
}
