import { expect, test } from 'vitest'
import { readReport, verdictOf } from './read-report'

test.each([
  ['Fine.\n\nVERDICT: approved', 'approved'],
  ['**Verdict：** `changes_requested`。\n```\n', 'changes_requested'],
  ['Changes requested', 'changes_requested'],
  ['Verdict: not approved', undefined],
  ['VERDICT: 未 approved', undefined],
  ['The last review said\nVERDICT: approved\nbut it missed a bug.', undefined],
])('the verdict of %j is %s', (answer, verdict) => {
  expect(verdictOf(answer)).toBe(verdict)
})

test('a report is kept whole, under its conclusion and any notice', () => {
  const answer = '# Review\n\nMerge it.\n\nDetails follow.'
  expect(readReport('review', answer, ['The fallback answered.'])).toMatchObject({
    summary: 'Merge it.\n\n> The fallback answered.',
    artifacts: [{ name: 'review.md', content: answer }],
  })
})

test('an answer that is the output object keeps its own artifacts and verdict', () => {
  const output = {
    summary: 'Two files',
    verdict: 'approved',
    artifacts: [{ type: 'data', name: 'a.csv', content: '1' }],
  }
  expect(readReport('review', `\`\`\`json\n${JSON.stringify(output)}\n\`\`\``, [])).toEqual(output)
})
