import { expect, test } from 'vitest'
import { layOut } from './graph-layout'

test('branches keep their written order, and a dependency that another path implies is not drawn', () => {
  const branches = ['a', 'b', 'c'].map((phase) => ({ phase, dependsOn: ['plan'] }))
  const { corners, edges } = layOut(
    [{ phase: 'plan', dependsOn: [] }, ...branches, { phase: 'join', dependsOn: ['plan', 'a', 'b', 'c'] }],
    'LR',
  )
  const tops = corners.slice(1, 4).map(({ y }) => y)
  expect(tops).toEqual([...new Set(tops)].sort((a, b) => a - b))
  expect(edges.map(({ id }) => id)).toEqual(['0-1', '0-2', '0-3', '1-4', '2-4', '3-4'])
})
