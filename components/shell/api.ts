import type { ErrorCode } from '@/lib/shared/errors'
import { chooseLocale, translate } from '@/lib/shared/i18n'
import { common } from '@/lib/shared/messages/common'
import type { OperationInput, OperationName, OperationOutput } from './operation-types'

/** A refusal or failure of the console API. Its message is already in the reader's language. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message)
  }
}

type Reply<Data> = { success: true; data: Data } | { success: false; code: ErrorCode; message: string }

async function post<Data>(url: string, body: BodyInit, type: string, signal?: AbortSignal): Promise<Data> {
  let reply: Reply<Data>
  try {
    const response = await fetch(url, { method: 'POST', headers: { 'content-type': type }, body, signal })
    reply = await response.json()
  } catch (error) {
    if (signal?.aborted) throw error
    throw new ApiError('unavailable', translate(chooseLocale(document.documentElement.lang, null), common.offline))
  }
  if (reply.success) return reply.data
  throw new ApiError(reply.code, reply.message)
}

function signInIfNeeded(error: unknown): never {
  if (error instanceof ApiError && error.code === 'unauthorized') {
    const here = location.pathname + location.search
    location.replace(here === '/' ? '/sign-in' : `/sign-in?callbackUrl=${encodeURIComponent(here)}`)
  }
  throw error
}

export function callOperation<Name extends OperationName>(
  name: Name,
  input: OperationInput<Name>,
  signal?: AbortSignal,
): Promise<OperationOutput<Name>> {
  return post<OperationOutput<Name>>(
    `/api/console/${name}`,
    JSON.stringify(input ?? {}),
    'application/json',
    signal,
  ).catch(signInIfNeeded)
}

/** The address of an operation that answers with a file. */
export function downloadUrl<Name extends OperationName>(name: Name, input: OperationInput<Name>): string {
  return `/api/console/${name}?input=${encodeURIComponent(JSON.stringify(input ?? {}))}`
}

export function uploadOperation<Name extends OperationName>(
  name: Name,
  input: OperationInput<Name>,
  file: Blob,
  signal?: AbortSignal,
): Promise<OperationOutput<Name>> {
  return post<OperationOutput<Name>>(downloadUrl(name, input), file, 'application/octet-stream', signal).catch(
    signInIfNeeded,
  )
}
