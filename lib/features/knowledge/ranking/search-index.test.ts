import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SearchIndex } from './search-index'

const entry = (id, question, answer = '-', similar = []) => ({ id, question, answer, similar })
const indexOf = (entries) => {
  const index = new SearchIndex()
  for (const item of entries) index.set(item)
  return index
}
const ids = (hits) => hits.map((hit) => hit.entry.id)

const policy = 'Staff may travel by train or by air. '.repeat(30)
const desk = indexOf([
  entry('refund', 'How do I get a refund?', 'Write to billing within 30 days.', ['I want my money back']),
  entry('password', 'How do I reset my password?', 'Use the link on the sign-in page.'),
  entry('travel', 'Travel policy', `${policy} Hotel minibar charges are never reimbursed. ${policy}`),
  entry('cafe', 'Where is the café?', 'Second floor.'),
  entry('xr200', 'XR-200 manual'),
  entry('xr300', 'XR-300 manual'),
  entry('invoice', '请问怎样才能开具增值税专用发票？', '在订单页面填写抬头和税号。'),
  entry('ocean', '海运须知', `${'货物须妥善包装并按时送达仓库。'.repeat(30)}锂电池需要提供危包证。`),
])

test.each([
  ['money back please', 'refund'],
  ['refunded', 'refund'],
  ['pasword resett', 'password'],
  ['ＰＡＳＳＷＯＲＤ', 'password'],
  ['cafe', 'cafe'],
  ['xr300', 'xr300'],
  ['发票', 'invoice'],
  ['税号', 'invoice'],
  ['is the minibar reimbursed?', 'travel'],
  ['锂电池要什么证', 'ocean'],
])('"%s" finds %s first', (query, id) => {
  expect(ids(desk.search(query, 5))[0]).toBe(id)
})

test.each(['asdfghjkl', 'qwerty uiop', '魑魅魍魉', '阿斯顿发生的', '???', '😀', ' '])(
  'nonsense finds nothing: "%s"',
  (query) => {
    expect(desk.search(query, 5)).toEqual([])
  },
)

test('a word-for-word question scores 1, however many other phrasings and rivals dilute it', () => {
  const rivals = Array.from({ length: 300 }, (_, i) => entry(`r${i}`, `opening hours of shop ${i}`))
  const others = Array.from({ length: 90 }, (_, i) => `unrelated phrase number ${i}`)
  const [top] = indexOf([...rivals, entry('wide', 'Contact', '-', [...others, 'Opening hours?'])]).search(
    'opening hours',
    1,
  )
  expect([top.entry.id, top.score]).toEqual(['wide', 1])
})

test('a filter applies before the cut, so that hidden entries take no places', () => {
  const index = indexOf([
    ...Array.from({ length: 99 }, (_, i) => entry(`h${i}`, 'salary')),
    entry('open', 'salary review dates'),
  ])
  expect(ids(index.search('salary', 5, { allows: (item) => item.id === 'open' }))).toEqual(['open'])
})

const words = 'card cards refund late fee bank 12 the 退款 发票 运费 怎么 的 ！ 𠮷 naïve'.split(' ')
const text = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 8 }).map((list) => list.join(' '))
const anyEntry = fc.record({
  id: fc.nat(40).map(String),
  question: text,
  answer: text,
  similar: fc.array(text, { maxLength: 3 }),
})

test('after any edits and deletions the ranking equals that of a fresh index, with scores from 0 to 1 in order', async () => {
  const changes = fc.array(fc.tuple(anyEntry, fc.nat(3), text), { minLength: 30, maxLength: 120 })
  await fc.assert(
    fc.property(changes, (steps) => {
      const edited = new SearchIndex()
      const present = new Map()
      for (const [item, action, query] of steps) {
        if (action === 0) edited.delete(item.id)
        else edited.set(item)
        if (action === 0) present.delete(item.id)
        else present.set(item.id, item)
        edited.search(query, 5)
      }
      const fresh = indexOf([...present.values()].reverse())
      for (const [, , query] of steps.slice(0, 10)) {
        const hits = edited.search(query, 5)
        expect(hits).toEqual(fresh.search(query, 5))
        const scores = hits.map((hit) => hit.score)
        expect(scores).toEqual(scores.filter((score) => score > 0 && score <= 1).sort((a, b) => b - a))
      }
    }),
    { seed: 6, numRuns: 40 },
  )
})

test('every entry stays findable once the postings span many pages', () => {
  const index = indexOf(
    Array.from({ length: 4000 }, (_, i) => entry(`e${i}`, `shipping rule ${i}`, `tracking code T${i + 70000}`)),
  )
  for (let i = 0; i < 4000; i += 97) {
    expect(ids(index.search(`rule ${i}`, 1))).toEqual([`e${i}`])
    expect(ids(index.search(`T${i + 70000}`, 1))).toEqual([`e${i}`])
  }
})
