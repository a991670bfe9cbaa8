import type { Rows } from '@/lib/core/db'
import type { Meter } from '@/lib/gate/usage'
import { meters } from './schema'

export interface MeterReading {
  readonly meter: Meter
  readonly used: number
  readonly extra: number
  /** The plan's allowance with the extra, or null for no limit. */
  readonly limit: number | null
}

/** `rows` are one company's, for one month. */
export function usageOf({ plan }: { plan: Rows.Plan }, rows: readonly Rows.Usage[]): MeterReading[] {
  const allowances = {
    tokens: plan.monthlyTokens,
    points: plan.monthlyPoints,
    notifications: plan.monthlyNotifications,
  }
  return meters.map((meter) => {
    const row = rows.find((one) => one.meter === meter)
    const [allowance, extra] = [allowances[meter], Number(row?.extra ?? 0)]
    return { meter, used: Number(row?.used ?? 0), extra, limit: allowance === null ? null : allowance + extra }
  })
}
