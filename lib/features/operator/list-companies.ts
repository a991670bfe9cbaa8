import { z } from 'zod'
import { DAY_MS, dayIn } from '@/lib/core/clock'
import { containing, type Rows } from '@/lib/core/db'
import { unscopedDb } from '@/lib/core/db/unscoped'
import { usageOf } from '@/lib/features/members'
import { defineOperation } from '@/lib/gate/operation'
import { monthOf } from '@/lib/gate/usage'
import { idSchema, pageFields, pageWindow } from '@/lib/shared/schema'
import { findCompany } from './change'

const CALL_DAYS = 30
const HISTORY_MONTHS = 12

async function summaries(companies: (Rows.Company & { plan: Rows.Plan })[]) {
  const db = unscopedDb()
  const companyId = { in: companies.map(({ id }) => id) }
  const day = { gt: dayIn('UTC', Date.now() - CALL_DAYS * DAY_MS) }
  const [members, calls, usage] = await Promise.all([
    db.member.groupBy({ by: ['companyId'], where: { companyId }, _count: true }),
    db.callDayTotal.groupBy({ by: ['companyId'], where: { companyId, day }, _sum: { calls: true } }),
    db.usage.findMany({ where: { companyId, month: { in: [...new Set(companies.map(monthOf))] } } }),
  ])
  return companies.map((company) => {
    const { id, code, name, planId, planExpiresAt, suspended, first, createdAt } = company
    const isOwn = (row: { companyId: string }): boolean => row.companyId === id
    return {
      ...{ id, code, name, planId, planExpiresAt, suspended, first, createdAt },
      members: members.find(isOwn)?._count ?? 0,
      recentCalls: calls.find(isOwn)?._sum.calls ?? 0,
      usage: usageOf(
        company,
        usage.filter((row) => isOwn(row) && row.month === monthOf(company)),
      ),
    }
  })
}

export const listCompanies = defineOperation({
  name: 'operator.listCompanies',
  permission: 'operator',
  effect: 'read',
  thread: 'worker',
  input: z.object({ q: z.string().trim().max(100).optional(), planId: idSchema.optional(), ...pageFields }),
  async run(_, { q, planId, ...paging }) {
    const where = { planId, ...(q && { OR: [{ name: containing(q) }, { code: containing(q) }] }) }
    const [companies, total] = await Promise.all([
      unscopedDb().company.findMany({ where, include: { plan: true }, orderBy: { id: 'asc' }, ...pageWindow(paging) }),
      unscopedDb().company.count({ where }),
    ])
    return { items: await summaries(companies), total }
  },
})

export const getCompany = defineOperation({
  name: 'operator.getCompany',
  permission: 'operator',
  effect: 'read',
  thread: 'worker',
  input: z.object({ id: idSchema }),
  async run(_, { id }) {
    const company = await findCompany(id)
    const [[summary], rows, joined] = await Promise.all([
      summaries([company]),
      unscopedDb().usage.findMany({ where: { companyId: id }, orderBy: { month: 'desc' } }),
      unscopedDb().member.count({ where: { companyId: id, passwordHash: { not: null } } }),
    ])
    const history = [...new Set(rows.map(({ month }) => month))].slice(0, HISTORY_MONTHS).map((month) => {
      const used = (meter: string): number =>
        Number(rows.find((row) => row.month === month && row.meter === meter)?.used ?? 0)
      return { month, tokens: used('tokens'), points: used('points'), notifications: used('notifications') }
    })
    const listOf = (json: unknown): string[] => (json ?? []) as string[]
    return {
      ...(summary as NonNullable<typeof summary>),
      history,
      awaitsAdmin: joined === 0,
      outboundAllow: listOf(company.outboundAllow),
      fetchAllow: listOf(company.fetchAllow),
      fileRoots: listOf(company.fileRoots),
      sharedModels: company.sharedModels,
    }
  },
})
