import { companyDb, companyTransaction, type Db, type TransactionWork } from '@/lib/core/db'
import type { Revisions } from '@/lib/core/revisions'
import { type Locale, type Message, type MessageValues, translate } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import type { Permission } from '@/lib/shared/permissions'
import { type Change, writeAudit } from './audit'
import { type Caller, holds, lastingRef } from './caller'
import type { Gate } from './gate'
import { type Company, raiseRights } from './rights'
import type { Tool, ToolOutcome } from './tool'

export interface ContextOptions {
  readonly requestId?: string
  /** The reader's language, where it is not the company's. */
  readonly locale?: Locale
  /** When the caller stops waiting, in milliseconds since 1970. The work is not stopped. There is none on stdio. */
  readonly deadline?: number
  /** Aborts when the caller cancels, which only stdio can do. */
  readonly signal?: AbortSignal
  /** Whether an HTTP caller has hung up. */
  readonly isAbandoned?: () => boolean
  readonly progress?: (message: string) => void
  readonly upload?: AsyncIterable<Uint8Array>
}

/** What an operation or a tool works with. The company comes from the credential, never from an argument. */
export class Context {
  readonly company: Company
  /** For `revisionCache`: as read after this request arrived. */
  readonly revisions: Revisions
  readonly locale: Locale
  readonly requestId: string
  /** Add the model tokens that this call uses, for its record. */
  tokens = 0

  constructor(
    readonly gate: Gate,
    readonly caller: Caller,
    readonly options: ContextOptions = {},
    /** The record of the tool call in progress, which becomes the parent of calls made through this context. */
    readonly callId?: string,
  ) {
    this.company = caller.company
    this.revisions = caller.revisions
    this.locale = options.locale ?? caller.company.locale
    this.requestId = options.requestId ?? newId('req')
  }

  get db(): Db {
    return companyDb(this.company.id)
  }

  readonly t = (message: Message, values?: MessageValues): string => translate(this.locale, message, values)

  can(permission: Permission): boolean {
    return holds(this.caller, permission)
  }

  /** Keep it short, and never wait for the network inside it. */
  transaction<T>(work: TransactionWork<T>): Promise<T> {
    return companyTransaction(this.company.id, work)
  }

  /** A transaction with its audit row. Pass a function where the row depends on the result. */
  change<T>(change: Change | ((result: T) => Change), work: TransactionWork<T>): Promise<T> {
    return this.transaction(async (db, sql) => {
      const result = await work(db, sql)
      await writeAudit(db, this.caller, typeof change === 'function' ? change(result) : change)
      return result
    })
  }

  /** A change to who may do what: it holds on the next request in every process, and such changes run one at a time. */
  changeRights<T>(change: Change | ((result: T) => Change), work: TransactionWork<T>): Promise<T> {
    return this.change(change, async (db, sql) => {
      await raiseRights(db, this.company.id)
      return work(db, sql)
    })
  }

  /** The tools that this caller may use. */
  usableTools(): Promise<Tool[]> {
    return this.gate.usableTools(this.caller)
  }

  /**
   * Calls a tool through the gate as this caller, with their rights as they are now, outside the key's rate.
   * Throws, and records nothing, where the caller is no longer admitted, the tool is unknown or the arguments are bad.
   */
  async callTool(name: string, args: unknown): Promise<ToolOutcome> {
    const caller = await this.gate.identify(lastingRef(this.caller), this.caller.address)
    const { requestId, locale, callId } = this
    return this.gate.callTool(caller, name, args, {
      requestId,
      locale,
      signal: this.options.signal,
      parentCallId: callId,
    })
  }
}
