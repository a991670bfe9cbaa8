import { type Db, isUniqueViolation } from '@/lib/core/db'
import { unscopedTransaction } from '@/lib/core/db/unscoped'
import { hashPassword } from '@/lib/core/passwords'
import { writeAudit } from '@/lib/gate/audit'
import type { Gate } from '@/lib/gate/gate'
import { raiseRights } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { builtInRoleNames, companyMessages as m } from '@/lib/shared/messages/companies'
import type { Permission } from '@/lib/shared/permissions'
import { usernameKey } from '@/lib/shared/schema'
import type { NewCompany } from './schema'

const builtInRoles: Record<keyof typeof builtInRoleNames, Permission[]> = {
  admin: [],
  editor: ['mcp.personal', 'knowledge', 'trade', 'subagents', 'workflows', 'workflows.manage'],
  employee: ['mcp.personal'],
}

type CompanyFields = Pick<NewCompany, 'code' | 'name' | 'locale' | 'timeZone' | 'plan'>

/** Companies are made one at a time, so that only one can be the first. */
export const oneAtATime = <T>(work: (db: Db) => Promise<T>): Promise<T> =>
  unscopedTransaction(async (db, sql) => {
    await sql.run(`UPDATE "Installation" SET "value" = "value" WHERE "name" = 'secret'`)
    return work(db)
  })

/** Makes a company, or takes over the one without members that `gatehouse stdio` made. */
export async function saveCompany(
  gate: Gate,
  db: Db,
  { code, name = code, locale, ...rest }: CompanyFields,
): Promise<string> {
  const existing = await db.company.findFirst({ where: { first: true } })
  const adopted =
    existing && (await db.member.count({ where: { companyId: existing.id } })) === 0 ? existing : undefined
  const first = !existing || adopted !== undefined
  const planId = rest.plan ?? (first ? 'unlimited' : 'flagship')
  const plans = (await db.plan.findMany()).map(({ id }) => id)
  if (!plans.includes(planId)) fail('invalid_input', m.unknownPlan, { plan: planId, known: plans.join(', ') })

  const timeZone =
    rest.timeZone ?? (locale === 'zh-CN' ? 'Asia/Shanghai' : Intl.DateTimeFormat().resolvedOptions().timeZone)
  const data = { code, codeKey: code.toLowerCase(), name, locale, timeZone, planId, first }
  const id = adopted?.id ?? newId('co')
  await db.company.upsert({ where: { id }, create: { id, ...data }, update: data })
  await raiseRights(db, id)
  if (!adopted) for (const feature of gate.features) await feature.onCompanyCreated?.(db, { id, locale })
  return id
}

async function createRoles(db: Db, companyId: string, locale: Locale): Promise<string> {
  const adminId = newId('role')
  await db.role.createMany({
    data: Object.entries(builtInRoleNames).map(([builtIn, name]) => ({
      id: builtIn === 'admin' ? adminId : newId('role'),
      companyId,
      builtIn,
      name: name[locale],
      permissions: builtInRoles[builtIn as keyof typeof builtInRoles],
    })),
  })
  return adminId
}

export interface CreationOptions {
  /** Runs first in the transaction, and may refuse. */
  readonly check?: (db: Db) => Promise<void>
  /** For the new company's audit log. */
  readonly actor?: string
  readonly address?: string
}

/** A company with its roles and its admin, who becomes the operator if they are the installation's first member. */
export async function createCompany(
  gate: Gate,
  input: Omit<NewCompany, 'password' | 'sample'> & { password?: string },
  { check, actor = 'cli', address }: CreationOptions = {},
): Promise<{ companyId: string; memberId: string }> {
  const { username, adminName = username } = input
  const passwordHash = input.password ? await hashPassword(input.password) : null
  return oneAtATime(async (db) => {
    await check?.(db)
    const operator = (await db.member.findFirst({ select: { id: true } })) === null
    const companyId = await saveCompany(gate, db, input)
    const roleId = await createRoles(db, companyId, input.locale)
    const memberId = newId('mem')
    await db.member.create({
      data: {
        id: memberId,
        companyId,
        username,
        usernameKey: usernameKey(username),
        name: adminName,
        passwordHash,
        roleId,
        operator,
      },
    })
    await writeAudit(
      db,
      { company: { id: companyId }, name: actor, address },
      { action: 'company.create', target: input.code },
    )
    return { companyId, memberId }
  }).catch((error: unknown) => {
    if (isUniqueViolation(error)) fail('conflict', m.codeTaken, { code: input.code })
    throw error
  })
}
