import { QueryClient, QueryObserver } from '@tanstack/react-query'
import { expect, test } from 'vitest'
import { readAgain } from './use-operation'

test('a change made while a list first loads still shows in the list', async () => {
  const client = new QueryClient()
  let stored = 'before'
  const queryFn = () => new Promise((resolve) => setTimeout(resolve, 20, stored))
  const list = new QueryObserver(client, { queryKey: ['list'], queryFn })
  const leave = list.subscribe(() => {})
  stored = 'after'
  await readAgain(client)
  expect(list.getCurrentResult().data).toBe('after')
  leave()
})
