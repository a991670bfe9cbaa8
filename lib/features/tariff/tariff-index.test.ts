import { expect, test } from 'vitest'
import builtIn from '@/content/tariff-aliases.json'
import { aliasKey, findAlias, mergeAliases } from './aliases'
import { TariffIndex } from './tariff-index'

const index = await TariffIndex.build(
  Object.entries({
    '290250': 'Styrene',
    '4011': 'New pneumatic tyres, of rubber',
    '401110': 'For motor cars',
    '401190': 'Other',
    '85': 'Electrical machinery',
    '8517': 'Telephone sets',
    '851713': 'Smartphones',
    '851714': 'Other than smartphones, for wireless networks',
    '0101': '马、驴、骡',
    '01012100': '改良种用马',
    '01019000': '其他',
  }).map(([code, name]) => ({ code, texts: [name] })),
)
const found = (query) => index.search(query, 10).matches.map(({ line }) => line.code)

test('words match whole, in either number and spelling', () => {
  for (const query of ['tyre', 'TYRES', 'tires']) expect(found(query)).toEqual(['401110', '401190'])
})

test('a line called Other is found through its parents', () => {
  expect(found('other rubber tyres')).toEqual(['401190'])
  expect(found('骡')).toContain('01019000')
  expect(index.parents('851713').map(({ code }) => code)).toEqual(['85', '8517'])
})

test("a line's own words count for more than its parent's", () => expect(found('马')).toEqual(['01012100', '01019000']))

test('a line is not found by what it excludes', () => expect(found('smartphone')).toEqual(['851713']))

test('a partial match says so, and nonsense finds nothing', () => {
  expect(index.search('winter rubber tyres', 1).matches[0]?.complete).toBe(false)
  expect(found('qwerty zxcv uiop tyre')).toEqual([])
})

test('children skip levels that the tariff does not have', () => {
  expect(index.children('').map(({ code }) => code)).toEqual(['0101', '290250', '4011', '85'])
  expect(index.children('0101').map(({ code }) => code)).toEqual(['01012100', '01019000'])
})

test('an alias names the thing itself, not its accessory', () => {
  const aliases = mergeAliases([])
  const term = (query) => findAlias(aliases, query)?.alias.term
  expect(
    ['Laptops', 'gaming laptop', '联想笔记本电脑', 'laptop battery', 'sleeve for laptop', '手机支架'].map(term),
  ).toEqual(['laptop', 'laptop', '笔记本电脑', 'battery', undefined, undefined])
})

test("a company's alias replaces or switches off a built-in one", () => {
  const aliases = mergeAliases([
    { term: 'Laptops', codes: ['8471309000'] },
    { term: 'drone', codes: [] },
  ])
  expect(findAlias(aliases, 'laptop')?.alias).toMatchObject({ codes: ['8471309000'], origin: 'company' })
  expect(findAlias(aliases, 'drone')).toBeUndefined()
})

test('no built-in alias hides another', () => {
  const keys = Object.values(builtIn.aliases).flatMap((terms) => terms.split(', ').map(aliasKey))
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([])
})
