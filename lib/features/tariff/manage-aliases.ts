import { z } from 'zod'
import { changeOf } from '@/lib/gate/change-topic'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { tariffText } from '@/lib/shared/messages/tariff'
import { nameSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { aliasKey, isBuiltInAlias } from './aliases'
import { codeInQuery, readCode } from './codes'
import { ALIASES_TOPIC, loadAliases } from './load-tariff'

const changeAliases = changeOf(ALIASES_TOPIC)

export const listAliases = defineOperation({
  name: 'tariff.aliases',
  permission: ['trade'],
  effect: 'read',
  input: z.object({ q: z.string().max(200).default(''), ...pageFields }),
  async run(ctx, { q, ...paging }) {
    const [words, digits] = [aliasKey(q), codeInQuery(q)]
    const found = [...(await loadAliases(ctx))]
      .filter(([key, { codes }]) => key.includes(words) || (digits && codes.some((code) => code.startsWith(digits))))
      .map(([, alias]) => alias)
      .sort((a, b) => a.origin.localeCompare(b.origin))
    const { skip, take } = pageWindow(paging)
    const items = found.slice(skip, skip + take).map((alias) => ({ ...alias, builtIn: isBuiltInAlias(alias.term) }))
    return { items, total: found.length }
  },
})

/** No codes switches a built-in alias off. */
export const saveAlias = defineOperation({
  name: 'tariff.saveAlias',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ term: nameSchema, codes: z.array(z.string().max(40)).max(20) }),
  run(ctx, input) {
    const key = aliasKey(input.term) || fail('invalid_input', tariffText.emptyAlias)
    const alias = { term: input.term, codes: [...new Set(input.codes.map(readCode))].join(' ') }
    return changeAliases(ctx, { action: 'tariff.saveAlias', target: alias.term, detail: alias }, async (db) => {
      const companyId = ctx.company.id
      const where = { companyId_key: { companyId, key } }
      await db.tariffAlias.upsert({ where, create: { companyId, key, ...alias }, update: alias })
    })
  },
})

/** Where the company's alias replaced a built-in one, that one applies again. */
export const deleteAlias = defineOperation({
  name: 'tariff.deleteAlias',
  permission: ['trade'],
  effect: 'write',
  input: z.object({ term: nameSchema }),
  run: (ctx, { term }) =>
    changeAliases(ctx, { action: 'tariff.deleteAlias', target: term }, async (db) => {
      if ((await db.tariffAlias.deleteMany({ where: { key: aliasKey(term) } })).count === 0) notFound()
    }),
})
