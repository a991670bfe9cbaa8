import type { z } from 'zod'
import type { ErrorCode } from '@/lib/shared/errors'
import type { Message } from '@/lib/shared/i18n'
import type { Capability, Permission } from '@/lib/shared/permissions'
import type { Context } from './context'
import type { Effect } from './operation'

export type JsonObject = Record<string, unknown>

/** Some clients show the model only the text and others only the data, so each carries the whole answer. */
export interface ToolResult<Data = JsonObject> {
  readonly text: string
  readonly data: Data
  /** The open API's `meta`. */
  readonly meta?: JsonObject
  /** Another server's MCP result, which MCP callers get unchanged. */
  readonly relayed?: JsonObject
}

export interface ToolFailure {
  readonly ok: false
  readonly code: ErrorCode
  readonly text: string
  readonly relayed?: JsonObject
}

export type ToolOutcome = ({ readonly ok: true } & ToolResult) | ToolFailure

/** Something that AI clients can call: over MCP, as `POST /api/v1/tools/{name}`, and from agents. */
export interface Tool<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  readonly name: string
  /** Always accepted in calls, and listed where the key asks for dotted names. */
  readonly dottedName?: string
  readonly title: Message
  readonly description: Message
  readonly capability: Capability
  /** The switch of a key that never set it. */
  readonly onByDefault: boolean
  readonly flagship?: true
  /** A skill can be taken offline by the operator, and each successful call costs its points. */
  readonly skill?: { readonly points: number }
  /** A member needs any one of these. */
  readonly permission?: readonly Permission[]
  /** A member needs one of these roles. */
  readonly roleIds?: readonly string[]
  /** Never listed: it is allowed exactly when the named tool is. */
  readonly follows?: string
  /** Exists only for keys that list compactly: see compact-list.ts. */
  readonly compactOnly?: true
  readonly effect: Effect
  /** A write that removes something for good. */
  readonly destructive?: true
  readonly input: Input
  readonly output: Output
  /** Another server's listing of the tool, used in place of ours. That server checks the arguments. */
  readonly relayedListing?: JsonObject
  /** Why an admin must look at the tool before anyone can use it. */
  readonly withheld?: Message
  /** A second address below `/api/v1`. Path and query values are arguments too. */
  readonly rest?: { readonly method: 'GET' | 'POST'; readonly path: string }
  readonly timeoutMessage?: Message
  /** A global pattern for text that call records must hide, beyond the usual keys and tokens. */
  readonly secrets?: RegExp
  run(ctx: Context, input: z.output<Input>): Promise<ToolResult<z.output<Output>>>
}

export const defineTool = <Input extends z.ZodType, Output extends z.ZodType>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> => tool
