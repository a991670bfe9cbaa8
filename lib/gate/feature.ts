import type {
  GetPromptResult,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplateType,
} from '@modelcontextprotocol/server'
import type { Db, Sql } from '@/lib/core/db'
import type { Job } from '@/lib/core/jobs'
import type { RevisionScope } from '@/lib/core/revisions'
import type { Locale } from '@/lib/shared/i18n'
import type { CallerRef } from './caller'
import type { Context } from './context'
import type { Gate } from './gate'
import type { ImportKind } from './import-kind'
import type { Operation, PublicOperation } from './operation'
import type { Tool } from './tool'

/** An address with a protocol of its own, such as an OAuth endpoint or a download link. It does its own checks. */
export interface Route {
  readonly methods: readonly string[]
  /** `:name` stands for one segment. */
  readonly path: string
  handle(request: Request, context: RouteContext): Promise<Response>
}

export interface RouteContext {
  readonly gate: Gate
  readonly params: Readonly<Record<string, string>>
  readonly address: string | undefined
}

/** MCP resources and prompts. Each group is open to a caller exactly when the named tool is. */
export interface Library {
  readonly resourcesFollow: string
  resources(ctx: Context): Promise<Resource[]>
  resourceTemplates(ctx: Context): Promise<ResourceTemplateType[]>
  /** Runs as a recorded call of `resourcesFollow` with `{ uri }`, whose text this turns into the contents. */
  resourceContents(uri: string, text: string): ReadResourceResult['contents']
  readonly promptsFollow: string
  prompts(ctx: Context): Promise<Prompt[]>
  prompt(ctx: Context, name: string, args: Record<string, string>): Promise<GetPromptResult>
}

/** Bearer tokens other than keys. */
export interface TokenIssuer {
  /** Who holds this token, with `grantId` and `tokenHash`; undefined if it is unknown, malformed or expired. */
  find(token: string): Promise<CallerRef | undefined>
  /** Asked on every request, with fresh revisions. A reference that was stored for later has no `tokenHash`. */
  isLive(ref: CallerRef, scope: RevisionScope): Promise<boolean>
}

export interface SampleData {
  add(ctx: Context): Promise<void>
  remove(ctx: Context): Promise<void>
  isPresent(ctx: Context): Promise<boolean>
}

/** Everything that a feature hands to the rest of the product. */
export interface Feature {
  readonly tools?: readonly Tool[]
  readonly operations?: readonly (Operation | PublicOperation)[]
  readonly routes?: readonly Route[]
  readonly jobs?: readonly Job<Gate>[]
  readonly importKinds?: readonly ImportKind[]
  readonly sample?: SampleData
  readonly library?: Library
  readonly tokens?: TokenIssuer
  /** Tools that only this company has. They are loaded again whenever its rights change. */
  companyTools?(companyId: string): Promise<Tool[]>
  /** Returns once a person has approved a call whose switch is `ask`, and otherwise throws. */
  awaitApproval?(ctx: Context, tool: Tool, input: unknown): Promise<void>
  /** Runs inside the transaction that restores a backup, to stop whatever might otherwise happen twice. */
  afterRestore?(sql: Sql): Promise<void>
  /** Releases what would outlive the process, such as its children. */
  close?(): Promise<void>
  /** Runs inside the transaction that makes a company. */
  onCompanyCreated?(db: Db, company: { id: string; locale: Locale }): Promise<void>
}

export const defineFeature = <const F extends Feature>(feature: F): F => feature
