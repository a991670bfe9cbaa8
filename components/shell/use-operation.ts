'use client'

import {
  keepPreviousData,
  type QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import { toast } from 'sonner'
import { useT } from '@/components/ui/locale'
import type { Message } from '@/lib/shared/i18n'
import { type ApiError, callOperation } from './api'
import type { OperationInput, OperationName, OperationOutput } from './operation-types'

interface ReadOptions<Data> {
  enabled?: boolean
  /** Milliseconds, or a function of the last answer that gives false to stop. */
  refetchInterval?: number | false | ((data: Data | undefined) => number | false)
  /** Show the last answer while a changed input loads. Right for lists, wrong for one record. */
  keepPrevious?: boolean
  staleTime?: number
}

export function useOperation<Name extends OperationName>(
  name: Name,
  input: OperationInput<Name>,
  { refetchInterval, keepPrevious, ...options }: ReadOptions<OperationOutput<Name>> = {},
): UseQueryResult<OperationOutput<Name>, ApiError> {
  return useQuery<OperationOutput<Name>, ApiError>({
    ...options,
    queryKey: [name, input],
    queryFn: ({ signal }) => callOperation(name, input, signal),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval:
      typeof refetchInterval === 'function' ? (query) => refetchInterval(query.state.data) : refetchInterval,
  })
}

interface ActionOptions<Data> {
  /** Shown as a toast. */
  success?: Message
  onSuccess?: (data: Data) => void
}

/** Invalidating alone would let a first read that is under way finish with what it saw before the change. */
export const readAgain = (client: QueryClient): Promise<void> =>
  client.cancelQueries().then(() => client.invalidateQueries())

/** Reads everything on the page again; for changes that did not go through `useAction`. */
export function useRefresh(): () => Promise<void> {
  const client = useQueryClient()
  return () => readAgain(client)
}

/**
 * A change, after which everything on the page is read again. `mutate` shows a failure as a toast;
 * `mutateAsync` throws it, for a form or a confirmation to show in place.
 */
export function useAction<Name extends OperationName>(
  name: Name,
  { success, onSuccess }: ActionOptions<OperationOutput<Name>> = {},
): UseMutationResult<OperationOutput<Name>, ApiError, OperationInput<Name>> {
  const t = useT()
  const refresh = useRefresh()
  const mutation = useMutation<OperationOutput<Name>, ApiError, OperationInput<Name>>({
    mutationFn: (input) => callOperation(name, input),
    onSuccess: (data) => {
      if (success) toast.success(t(success))
      onSuccess?.(data)
    },
    onSettled: refresh,
  })
  const mutate = (input: OperationInput<Name>, options?: Parameters<typeof mutation.mutateAsync>[1]) => {
    mutation.mutateAsync(input, options).catch((error: ApiError) => toast.error(error.message, { duration: 10_000 }))
  }
  return { ...mutation, mutate } as typeof mutation
}
