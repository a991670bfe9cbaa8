import type { Db, Rows } from '@/lib/core/db'
import { unscopedDb, unscopedTransaction } from '@/lib/core/db/unscoped'
import { type Change, writeAudit } from '@/lib/gate/audit'
import type { Context } from '@/lib/gate/context'
import { notFound } from '@/lib/gate/operation'
import { raiseAllRights, raiseRights } from '@/lib/gate/rights'
import { type Locale, translate } from '@/lib/shared/i18n'
import { operatorMessages } from '@/lib/shared/messages/operator'

export const findCompany = async (id: string): Promise<Rows.Company & { plan: Rows.Plan }> =>
  (await unscopedDb().company.findUnique({ where: { id }, include: { plan: true } })) ?? notFound()

/** How a company's own audit log names the operator. */
export const operatorName = ({ caller }: Context, { locale }: { locale: string }): string =>
  translate(locale as Locale, operatorMessages.actor, { name: caller.name })

/** A change to one company, which its own audit log shows as well as the operator's. */
export function changeCompany<T>(
  ctx: Context,
  company: Rows.Company,
  change: Omit<Change, 'target'>,
  work: (db: Db) => Promise<T>,
): Promise<T> {
  const event = { ...change, target: company.code }
  return unscopedTransaction(async (db) => {
    await raiseRights(db, company.id)
    const result = await work(db)
    await writeAudit(db, ctx.caller, event)
    if (company.id !== ctx.company.id) await writeAudit(db, { company, name: operatorName(ctx, company) }, event)
    return result
  })
}

/** A change to a plan or a skill, which holds for every company from its next request. */
export function changeInstallation(ctx: Context, change: Change, work: (db: Db) => Promise<unknown>): Promise<void> {
  return unscopedTransaction(async (db) => {
    await raiseAllRights(db)
    await work(db)
    await writeAudit(db, ctx.caller, change)
  })
}
