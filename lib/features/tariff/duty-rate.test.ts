import { expect, test } from 'vitest'
import { readDutyRate } from './duty-rate'

const readColumn = (cells: string[], header = '税率') =>
  cells.map((text) => readDutyRate(text, { timeZone: 'UTC', header, some: (passes) => cells.some(passes) }))

test('0.13, 13 and 13% are one rate, even in one column', () =>
  expect(readColumn(['0.13', '13', '13%', '１３ ％', '13.0', '0,13', '1.3E-01', '0.065', '0'])).toEqual([
    ...Array(7).fill('13%'),
    '6.5%',
    '0%',
  ]))

test('a column of fractions may go above one, and a column of percentages below it', () => {
  expect(readColumn(['0.1', '0.35', '1', '1.3'])).toEqual(['10%', '35%', '100%', '130%'])
  expect(readColumn(['8', '1', '2.5'])).toEqual(['8%', '1%', '2.5%'])
  expect(readColumn(['8', '0.5'], '最惠国税率(%)')).toEqual(['8%', '0.5%'])
})

test('a rate that could be a hundred times off is refused', () =>
  expect(() => readColumn(['8', '0.5'])).toThrow('0.5 could be 0.5% or 50%'))

test('a duty in words is kept', () => expect(readColumn(['0.8元/千克', '免'])).toEqual(['0.8元/千克', '免']))

test.each(['NaN', 'nan%', '-inf', 'Infinity'])('%s is no duty', (text) =>
  expect(() => readColumn([text])).toThrow(/number/),
)
