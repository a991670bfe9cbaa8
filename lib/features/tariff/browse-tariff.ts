import { z } from 'zod'
import { defineOperation } from '@/lib/gate/operation'
import { pageFields, pageWindow } from '@/lib/shared/schema'
import { findLines } from './find-lines'
import { loadAliases, loadTariff } from './load-tariff'

const MOST_MATCHES = 200

/** One level of the tree, or with `q` what query_hs_code would find. */
export const browseTariff = defineOperation({
  name: 'tariff.browse',
  permission: ['trade'],
  effect: 'read',
  input: z.object({ q: z.string().trim().max(200).optional(), under: z.string().max(13).default(''), ...pageFields }),
  async run(ctx, { q, under, ...paging }) {
    const [{ index }, aliases] = await Promise.all([loadTariff(ctx), loadAliases(ctx)])
    const { lines, notices } = q
      ? findLines({ index, aliases, limit: MOST_MATCHES, t: ctx.t }, q)
      : { lines: index.children(under), notices: [] }
    const above = (code: string) => index.parents(code).map(({ code, name }) => ({ code, name }))
    const { skip, take } = pageWindow(paging)
    return {
      items: lines
        .slice(skip, skip + take)
        .map(({ texts: _, ...line }) => ({ ...line, parents: above(line.code), leaf: index.isLeaf(line.code) })),
      total: lines.length,
      trail: q ? [] : above(`${under}0`),
      notices,
    }
  },
})
