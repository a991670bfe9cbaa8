import { expect, test } from 'vitest'
import { guessKind, parseDefinition } from './parse-definition'
import { describeProblems } from './problems'

const clean = `---
name: ship
description: Ship it
tags: [release, ops]
complexity: high
phases:
  - phase: plan
    agent: architect
    timeout: 15m
  - phase: code
    agent: implementer
    allowParallel: true
  - phase: docs
    agent: implementer
    allowParallel: true
  - phase: review
    agent: reviewer
    onChangesRequested: {goto: code, max: 2}
---
Body
`
const parse = (source: string) => parseDefinition('workflow', 'ship.md', source)

test('phases follow the one before, parallel ones share it, and the next waits for them all', () => {
  const { phases, content } = parse(clean).definition!
  expect(phases.map((phase) => phase.dependsOn)).toEqual([[], ['plan'], ['plan'], ['code', 'docs']])
  expect([phases[0]?.timeout, content]).toEqual([900, 'Body'])
})

test.each([
  ['Windows line ends and a byte order mark', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['blank lines above and spaces after the fences', `\n\n${clean.replaceAll('---\n', '---  \n')}`],
  ['no-break spaces', clean.replaceAll(' ', '\u00A0')],
  ['a list without brackets', clean.replace('[release, ops]', 'release，ops')],
  ['capitals and yes', clean.replace('high', 'High').replaceAll('true', 'yes')],
  ['an empty field', clean.replace('phases:', 'keywords:\nphases:')],
  ['a timeout in seconds', clean.replace('15m', '900')],
])('%s read like the clean file', (_, source) => {
  expect(parse(source).definition).toEqual(parse(clean).definition)
})

test.each([
  [
    'timeout: 15m',
    'dependson: []',
    'line 9: Unknown field "dependson". Accepted: phase, title, agent, description, dependsOn',
  ],
  ['timeout: 15m', 'dependsOn: [review]', 'line 9: The phases wait for each other: plan → review → code → plan.'],
  ['timeout: 15m', 'dependsOn:\n      - nope', 'line 10: There is no phase named "nope".'],
  ['15m', 'soon', 'line 9: "timeout" takes seconds, or a time such as'],
  ['timeout: 15m', 'files: edit\n    runner: server', 'line 10: The server only reads files'],
  ['phase: docs', 'phase: code', 'line 13: There is already a phase named "code".'],
  ['goto: code', 'goto: review', 'line 18: "goto" must name a phase that "review" depends on'],
  [', max: 2', '', 'line 18: "max" is missing.'],
  ['    agent: reviewer\n', '', 'line 16: "agent" is missing.'],
  ['complexity: high', 'complexity: hard', 'line 5: "complexity" takes simple, moderate or high.'],
  ['complexity: high', 'name: again', 'line 5: The front matter is not valid YAML: Map keys must be unique'],
  ['[release, ops]', '&a [*a]', 'line '],
  ['[release, ops]', '['.repeat(20_000), 'line '],
  ['---\nBody', 'Body', 'line 1: The file must start with YAML front matter'],
  ['Body', 'x'.repeat(200_000), 'line 1: The file is longer than 200000 characters.'],
])('a fault is refused with its file and line (%#)', (from, to, expected) => {
  const { definition, problems } = parse(clean.replace(from, to))
  expect(definition).toBeUndefined()
  expect(describeProblems(problems).en).toContain(`ship.md, ${expected}`)
  expect(describeProblems(problems)['zh-CN']).toMatch(/^ship\.md 第 \d+ 行/)
})

test('a rule keeps commas inside a glob, and refuses a glob that would take ages to match', () => {
  const rule = (globs: string) =>
    parseDefinition('rule', 'r.md', `---\nname: r\ndescription: d\nglobs: "${globs}"\n---\nText`)
  expect(rule('**/*.{ts,tsx}, src/**').definition?.globs).toEqual(['**/*.{ts,tsx}', 'src/**'])
  for (const glob of ['*a*a*a*a*a*b', '{a,a}'.repeat(30), '+(a|aa)b'])
    expect(rule(glob).problems).toMatchObject([{ line: 4 }])
})

test('the kind of a file comes from its folder, or else from its fields', () => {
  const plain = '---\nname: a\ndescription: d\n---\nText'
  const kinds = [guessKind('a.md', clean), guessKind('a.md', plain), guessKind('x/rules/a.md', plain)]
  expect(kinds).toEqual(['workflow', 'agent', 'rule'])
})
