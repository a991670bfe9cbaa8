import { z } from 'zod'
import { dayIn } from '@/lib/core/clock'
import { publicUrl } from '@/lib/core/config'
import { excerpt } from '@/lib/core/tables'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import type { Translate } from '@/lib/shared/i18n'
import { tariffText as m, tariffFields } from '@/lib/shared/messages/tariff'
import { described } from '@/lib/shared/schema'
import { findLines } from './find-lines'
import { type Line, loadAliases, loadTariff } from './load-tariff'
import { type DetailField, formatCode, SAMPLE_EDITION } from './schema'

/** Some headings run to a paragraph, and each is repeated above every line found under it. */
const LONGEST_PARENT = 120

const itemSchema = z.object({
  code: z.string(),
  name: z.string(),
  international_name: z.string().optional(),
  path: z.array(z.string()),
  edition: z.string(),
  details: z.record(z.string(), z.string()),
})
type Item = z.infer<typeof itemSchema>

function toItem(line: Line, parents: Line[], t: Translate): Item {
  const path = parents.map(({ code, name }) => `${formatCode(code)} ${excerpt(name, LONGEST_PARENT)}`)
  const known = Object.entries(line.details).map(([field, text]) => [t(tariffFields[field as DetailField]), text])
  return {
    code: formatCode(line.code),
    name: line.name,
    international_name: line.internationalName ?? undefined,
    path: line.subheading ? [...path, line.subheading] : path,
    edition: line.edition,
    details: Object.fromEntries([...known, ...Object.entries(line.extra)]),
  }
}

function itemText({ code, name, international_name, path, details }: Item, t: Translate): string {
  const facts = Object.entries(details).map(([label, text]) => `${label}: ${text}`)
  const under = path.length > 0 && t(m.path, { path: path.join(' › ') })
  return [`${code} ${name}`, international_name, under, facts.join('; ')].filter(Boolean).join('\n  ')
}

export const queryHsCode = defineTool({
  name: 'query_hs_code',
  title: m.toolTitle,
  description: m.toolDescription,
  capability: 'skills',
  onByDefault: true,
  skill: { points: 1 },
  effect: 'read',
  input: z.object({
    query: described(z.string().trim().min(1).max(200), m.queryParameter),
    limit: described(z.number().int().min(1).max(50).default(10), m.limitParameter),
  }),
  output: z.object({
    items: z.array(itemSchema),
    total: z.number(),
    sources: z.array(z.object({ edition: z.string(), updated: z.string() })),
    sample: z.boolean(),
    notices: z.array(z.string()),
  }),
  async run(ctx, { query, limit }) {
    const { t } = ctx
    const [{ index, editions }, aliases] = await Promise.all([loadTariff(ctx), loadAliases(ctx)])
    if (editions.length === 0) fail('not_configured', m.noTariff, { url: `${publicUrl()}/tariff` })

    const found = findLines({ index, aliases, limit, t }, query)
    const items = found.lines.map((line) => toItem(line, index.parents(line.code), t))
    const sample = editions[0]?.name === SAMPLE_EDITION
    const notices = [...(sample ? [t(m.sample)] : []), ...found.notices]
    if (items.length === 0) notices.push(t(m.nothingFound, { query }))
    if (found.total > items.length) notices.push(t(m.more, { shown: items.length, total: found.total }))

    const sources = editions.map(({ name, updatedAt }) => ({
      edition: name,
      updated: dayIn(ctx.company.timeZone, updatedAt.getTime()),
    }))
    const text = [
      ...notices,
      ...items.map((item) => itemText(item, t)),
      ...sources.map(({ edition, updated }) =>
        t(m.source, { edition: sample ? t(m.sampleEdition) : edition, date: updated }),
      ),
    ].join('\n')
    return { text, data: { items, total: found.total, sources, sample, notices } }
  },
})
