import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fieldsOf, toArguments, toTexts } from './argument-fields'

const fields = fieldsOf({
  properties: {
    'a.b': { type: 'string' },
    limit: { type: 'integer' },
    exact: { type: 'boolean' },
    mode: { enum: ['1', 1] },
    tags: { type: 'array', items: { type: 'string' } },
    target: { anyOf: [{ type: 'string' }, { type: 'object' }] },
  },
})

test('arguments keep their types through the form, and empty fields are left out', () => {
  const values = { 'a.b': '007', limit: 0, exact: false, mode: '1', tags: ['x', 'y'], target: 'room' }
  expect(toArguments(fields, toTexts(fields, values))).toEqual(values)
  expect(toArguments(fields, toTexts(fields, {}))).toEqual({})
})

test('any schema that another server sends gives a form', async () => {
  const property = fc.dictionary(
    fc.constantFrom('type', 'enum', 'items', 'maxLength', 'description', 'default'),
    fc.jsonValue(),
  )
  await fc.assert(
    fc.property(
      fc.dictionary(fc.string(), fc.oneof(property, fc.jsonValue())),
      fc.jsonValue(),
      (properties, required) => {
        expect(fieldsOf({ properties, required }).map((field) => field.name)).toEqual(Object.keys(properties))
      },
    ),
    { seed: 1 },
  )
})
