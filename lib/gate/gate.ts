import { type RevisionScope, revisionCache } from '@/lib/core/revisions'
import { fail } from '@/lib/shared/errors'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import { countAgainstKey } from './admission'
import { type CallOptions, ToolCall } from './call-tool'
import { type Caller, type CallerRef, holds } from './caller'
import { callToolByName, compactTools, innerCall } from './compact-list'
import { Context, type ContextOptions } from './context'
import { obstacleTo } from './decide'
import type { Feature, Library, TokenIssuer } from './feature'
import { type Credential, identifyCredential, identifyRef } from './identify'
import { parseInput, withoutNulls } from './input'
import { runOffThread } from './off-thread'
import type { Operation, PublicContext, PublicOperation } from './operation'
import { RIGHTS } from './rights'
import type { Tool, ToolOutcome } from './tool'

export interface Catalogue {
  /** In a stable order, without those that follow another tool. */
  readonly listed: readonly Tool[]
  readonly byName: ReadonlyMap<string, Tool>
}

function catalogueOf(tools: readonly Tool[]): Catalogue {
  const names = (tool: Tool): string[] => (tool.dottedName ? [tool.name, tool.dottedName] : [tool.name])
  return {
    listed: tools.filter((tool) => !tool.follows),
    byName: new Map([...tools, ...compactTools].flatMap((tool) => names(tool).map((name) => [name, tool]))),
  }
}

function mayRun(caller: Caller, { permission }: Operation): boolean {
  if (caller.ref.source === 'cli' || permission === 'member') return true
  return permission === 'operator' ? caller.member?.operator === true : permission.some((one) => holds(caller, one))
}

/** The one way in. Transports turn their wire format into calls on this, and hold no policy of their own. */
export class Gate {
  readonly builtInTools: readonly Tool[]
  readonly operations: ReadonlyMap<string, Operation | PublicOperation>
  readonly library: Library | undefined
  /** Every tool that exists for a company, usable or not. */
  readonly catalogue: (scope: RevisionScope) => Promise<Catalogue>
  /** A server sets this. Elsewhere there are no calls to protect, and every operation runs in place. */
  useWorkers = false
  private readonly tokens: TokenIssuer | undefined
  private readonly unfinished = new Set<Promise<unknown>>()

  constructor(readonly features: readonly Feature[]) {
    this.builtInTools = features.flatMap((feature) => feature.tools ?? [])
    this.operations = new Map(features.flatMap((feature) => feature.operations ?? []).map((one) => [one.name, one]))
    this.library = features.find((feature) => feature.library)?.library
    this.tokens = features.find((feature) => feature.tokens)?.tokens
    this.catalogue = revisionCache('tools', RIGHTS, async (companyId) => {
      const own = await Promise.all(features.map((feature) => feature.companyTools?.(companyId) ?? []))
      return catalogueOf([...this.builtInTools, ...own.flat()])
    })
  }

  /** Identifies a request by its key or token, admits it, and counts it against the key's rate. */
  async authenticate(credential: Credential, address: string | undefined): Promise<Caller> {
    const caller = await this.identifyCredential(credential, address)
    await countAgainstKey(caller)
    return caller
  }

  identifyCredential(credential: Credential, address: string | undefined): Promise<Caller> {
    return identifyCredential(credential, this.tokens, address)
  }

  /** The caller behind a reference, with their rights as they are now. Throws if they would be refused. */
  identify(ref: CallerRef, address?: string): Promise<Caller> {
    return identifyRef(ref, this.tokens, address)
  }

  /** A context for work that a caller started earlier. Calls made through it are recorded under `parentCallId`. */
  async resume(ref: CallerRef, options?: ContextOptions, parentCallId?: string): Promise<Context> {
    return new Context(this, await this.identify(ref), options, parentCallId)
  }

  /** A context for the CLI, and for the product's own work on a company's data. */
  contextFor(companyId: string, options?: ContextOptions): Promise<Context> {
    return this.resume({ companyId, source: 'cli' }, options)
  }

  async usableTools(caller: Caller): Promise<Tool[]> {
    return (await this.catalogue(caller)).listed.filter((tool) => !obstacleTo(caller, tool))
  }

  /** What `tools/list` shows. */
  async listedTools(caller: Caller): Promise<readonly Tool[]> {
    return caller.policy.compactList ? compactTools : this.usableTools(caller)
  }

  async mayUse(caller: Caller, name: string): Promise<boolean> {
    const tool = (await this.catalogue(caller)).byName.get(name)
    return tool !== undefined && !obstacleTo(caller, tool)
  }

  /** Throws `not_found` or `invalid_input` without a record. Every other ending is a recorded outcome. */
  async callTool(caller: Caller, name: string, args: unknown, options: CallOptions = {}): Promise<ToolOutcome> {
    const { byName } = await this.catalogue(caller)
    const tool = byName.get(name) ?? fail('not_found', m.unknownTool, { name: name.slice(0, 100) })
    if (tool.name === callToolByName.name && !obstacleTo(caller, tool)) {
      const inner = innerCall(withoutNulls(args), options.locale ?? caller.company.locale)
      return this.callTool(caller, inner.name, inner.arguments, options)
    }
    return new ToolCall(this, caller, tool, args ?? {}, options).answer(this.track)
  }

  async awaitApproval(ctx: Context, tool: Tool, input: unknown): Promise<void> {
    const approver = this.features.find((feature) => feature.awaitApproval)
    await (approver?.awaitApproval ?? fail('tool_unavailable', m.toolOff))(ctx, tool, input)
    // The wait may have been long enough for the caller to lose the tool.
    const caller = await this.identify(ctx.caller.ref)
    if (!(await this.mayUse(caller, tool.name))) fail('tool_unavailable', m.toolOff)
  }

  async runOperation(caller: Caller, name: string, input: unknown, options?: ContextOptions): Promise<unknown> {
    const operation = this.operations.get(name)
    if (!operation || operation.permission === 'public') fail('not_found', m.noSuchAddress)
    if (!mayRun(caller, operation)) fail('forbidden', m.forbidden)
    const ctx = new Context(this, caller, options)
    const parsed = parseInput(operation.input, input, ctx.locale)
    const { thread } = operation
    return thread && this.useWorkers ? runOffThread(ctx, thread, name, input) : operation.run(ctx, parsed)
  }

  runPublicOperation(
    operation: PublicOperation,
    input: unknown,
    context: Omit<PublicContext, 'gate'>,
  ): Promise<unknown> {
    return operation.run({ gate: this, ...context }, parseInput(operation.input, input, context.locale))
  }

  /** Work that outlives its request, which a shutdown waits for. It must handle its own errors. */
  readonly track = (work: Promise<unknown>): void => {
    const forget = (): unknown => this.unfinished.delete(work)
    this.unfinished.add(work)
    work.then(forget, forget)
  }

  async settled(): Promise<void> {
    while (this.unfinished.size > 0) await Promise.allSettled(this.unfinished)
  }
}
