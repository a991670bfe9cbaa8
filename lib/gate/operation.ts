import type { z } from 'zod'
import { fail } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { gateMessages } from '@/lib/shared/messages/gate'
import type { Permission } from '@/lib/shared/permissions'
import type { Context } from './context'
import type { Gate } from './gate'
import type { Thread } from './thread-pools'

/** `read` changes no business data, `write` does, and `external` reaches outside and cannot be taken back. */
export type Effect = 'read' | 'write' | 'external'

/** Something that the console and the CLI can do. */
export interface Operation<Name extends string = string, Input extends z.ZodType = z.ZodType, Output = unknown> {
  readonly name: Name
  /** Any one of the listed permissions; `member` is anyone signed in. */
  readonly permission: readonly [Permission, ...Permission[]] | 'member' | 'operator'
  readonly effect: Effect
  readonly input: Input
  /** Runs on a thread with its own connection, so that it never delays calls. `bulk` is for reading a whole file. */
  readonly thread?: Thread
  /** The request's body is a file, read from `ctx.upload`. */
  readonly upload?: true
  run(ctx: Context, input: z.output<Input>): Promise<Output>
}

export interface PublicContext {
  readonly gate: Gate
  readonly locale: Locale
  readonly address: string | undefined
}

/** Needs no sign-in, and so has no company: its input must carry its own proof, such as a one-time token. */
export interface PublicOperation<Name extends string = string, Input extends z.ZodType = z.ZodType, Output = unknown> {
  readonly name: Name
  readonly permission: 'public'
  readonly effect: Effect
  readonly input: Input
  run(ctx: PublicContext, input: z.output<Input>): Promise<Output>
}

export const defineOperation = <const Name extends string, Input extends z.ZodType, Output>(
  operation: Operation<Name, Input, Output>,
): Operation<Name, Input, Output> => operation

export const definePublicOperation = <const Name extends string, Input extends z.ZodType, Output>(
  operation: PublicOperation<Name, Input, Output>,
): PublicOperation<Name, Input, Output> => operation

/** What an operation returns to send a file. */
export interface Download {
  readonly kind: 'download'
  readonly name: string
  readonly contentType: string
  readonly body: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>
}

export const download = (file: Omit<Download, 'kind'>): Download => ({ kind: 'download', ...file })

export const isDownload = (value: unknown): value is Download => (value as Download | null)?.kind === 'download'

/** The one reply for a row that is missing, another company's, or hidden from this caller. */
export const notFound = (): never => fail('not_found', gateMessages.notFound)
