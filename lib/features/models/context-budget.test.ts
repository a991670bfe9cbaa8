import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findFault } from '@/e2e/support/provider-wire'
import { fitToBudget, historyTokens } from './context-budget'

const text = (most) =>
  fc.tuple(fc.constantFrom('x', '长'), fc.integer({ min: 1, max: most })).map(([c, n]) => c.repeat(n))
const group = fc
  .array(text(3000), { minLength: 1, maxLength: 3 })
  .map((results) => [
    { role: 'assistant', content: '', toolCalls: results.map((_, i) => ({ id: `c${i}`, name: 't', arguments: '{}' })) },
    ...results.map((content, i) => ({ role: 'tool', content, name: 't', toolCallId: `c${i}` })),
  ])
const openTurn = fc
  .tuple(text(200), fc.array(group, { maxLength: 3 }))
  .map(([content, groups]) => [{ role: 'user', content }, ...groups.flat()])
const turn = openTurn.map((messages) => [...messages, { role: 'assistant', content: 'answer' }])

test('any history is fitted within the budget, stays valid, and keeps the newest question', async () => {
  await fc.assert(
    fc.property(
      fc.array(turn, { maxLength: 5 }),
      openTurn,
      fc.integer({ min: 400, max: 30_000 }),
      (past, newest, budget) => {
        const history = [...past.flat(), ...newest]
        const fitted = fitToBudget(history, budget)
        const seen = fitted.map(({ role, content, toolCalls = [], toolCallId }) => ({
          role,
          text: content,
          callIds: toolCalls.map(({ id }) => id),
          answers: toolCallId,
        }))
        expect(findFault('anthropic', seen, true)).toBeUndefined()
        expect(historyTokens(fitted)).toBeLessThanOrEqual(budget)
        expect(fitted).toContain(newest[0])
        expect(fitted === history).toBe(historyTokens(history) <= budget)
      },
    ),
    { seed: 5, numRuns: 300 },
  )
})
