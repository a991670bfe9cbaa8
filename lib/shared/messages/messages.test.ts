import { readdirSync } from 'node:fs'
import { IntlMessageFormat } from 'intl-messageformat'
import { beforeAll, expect, test, vi } from 'vitest'

// Recording each call also finds the pairs that a file keeps to itself.
const pairs = vi.hoisted(() => [] as [en: string, zh: string][])
vi.mock('@/lib/shared/i18n', async (original) => {
  const i18n = await original<typeof import('@/lib/shared/i18n')>()
  const msg = (en: string, zh: string) => {
    pairs.push([en, zh])
    return i18n.msg(en, zh)
  }
  return { ...i18n, msg }
})

beforeAll(async () => {
  const files = readdirSync(import.meta.dirname).filter((file) => !file.endsWith('.test.ts'))
  for (const file of files) await import(`${import.meta.dirname}/${file}`)
  await import('@/lib/shared/permissions')
  await import('@/lib/shared/schema')
  await import('@/components/shell/menu-items')
  expect(pairs.length).toBeGreaterThan(2000)
})

const han = /\p{Script=Han}/u

type Parts = ReturnType<IntlMessageFormat['getAst']>
const LITERAL = 0
const parse = (text: string): Parts => new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst()
const flatten = (parts: Parts): Parts =>
  parts.flatMap((part) => [
    part,
    ...('options' in part ? Object.values(part.options).flatMap(({ value }) => flatten(value)) : []),
  ])

function argumentsOf(text: string): string {
  const names = flatten(parse(text)).flatMap((part) => (part.type !== LITERAL && 'value' in part ? part.value : []))
  return [...new Set(names)].sort().join()
}

/** Names that Chinese readers use as they are. */
const sameInBoth =
  /\b(API|Keys?|MCP|OAuth|OpenAPI|HTTP|stdio|Webhook|token|CSV|JSON( Lines)?|curl|QQ|Claude Code|Cursor|Codex|VS Code|WorkBuddy|ChatGPT|DeepSeek|OpenAI|Anthropic)\b/gi

/** Shown without values, so their braces are never read as arguments. */
const verbatim = /^A JSON object, such as|^---\nname: my-workflow/

test('a Chinese text without Han characters holds only names and arguments', () => {
  const hasOtherWords = (zh: string) => /\p{L}/u.test(zh.replace(/\{[^}]*\}/g, '').replace(sameInBoth, ''))
  expect(pairs.filter(([, zh]) => !han.test(zh) && hasOtherWords(zh))).toEqual([])
})

test('an English text has no Han characters', () => {
  expect(pairs.filter(([en]) => han.test(en))).toEqual([])
})

test('both languages take the same arguments', () => {
  expect(pairs.filter(([en, zh]) => !verbatim.test(en) && argumentsOf(en) !== argumentsOf(zh))).toEqual([])
})
