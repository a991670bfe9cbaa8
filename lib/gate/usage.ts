import { dayIn } from '@/lib/core/clock'
import { type Sql, sql } from '@/lib/core/db'
import type { Company } from './rights'

const allowances = { tokens: 'monthlyTokens', points: 'monthlyPoints', notifications: 'monthlyNotifications' } as const
export type Meter = keyof typeof allowances

export const monthOf = (company: Pick<Company, 'timeZone'>): string => dayIn(company.timeZone).slice(0, 7)

/** Counts what was used, whatever the allowance: for model tokens, which are known only afterwards. */
export async function addUsage(company: Company, meter: Meter, amount: number, through: Sql = sql): Promise<void> {
  await through.run(
    `INSERT INTO "Usage" ("companyId", "month", "meter", "used") VALUES (?, ?, ?, ?)
     ON CONFLICT ("companyId", "month", "meter") DO UPDATE SET "used" = "Usage"."used" + excluded."used"`,
    [company.id, monthOf(company), meter, amount],
  )
}

/** Takes `amount` from this month's allowance if all of it is left. Concurrent callers cannot overdraw. */
export async function spend(company: Company, meter: Meter, amount: number, through: Sql = sql): Promise<boolean> {
  const allowance = company.plan[allowances[meter]]
  if (allowance === null) return addUsage(company, meter, amount, through).then(() => true)
  const take = async (): Promise<boolean> =>
    (await through.run(
      `UPDATE "Usage" SET "used" = "used" + ?
       WHERE "companyId" = ? AND "month" = ? AND "meter" = ? AND "used" + ? <= "extra" + ?`,
      [amount, company.id, monthOf(company), meter, amount, allowance],
    )) > 0
  // The month's row may not exist yet.
  return (await take()) || addUsage(company, meter, 0, through).then(take)
}

/** What is left this month: Infinity where the plan has no limit. */
export async function remaining(company: Company, meter: Meter): Promise<number> {
  const allowance = company.plan[allowances[meter]]
  if (allowance === null) return Infinity
  const [row] = await sql.all<{ used: number; extra: number }>(
    'SELECT "used", "extra" FROM "Usage" WHERE "companyId" = ? AND "month" = ? AND "meter" = ?',
    [company.id, monthOf(company), meter],
  )
  return Math.max(0, allowance + (row?.extra ?? 0) - (row?.used ?? 0))
}
