import { sql } from '@/lib/core/db'
import type { Gate } from '@/lib/gate/gate'
import { fail } from '@/lib/shared/errors'
import { companyMessages as m } from '@/lib/shared/messages/companies'
import { oneAtATime, saveCompany } from './create-company'

export async function companyIdByCode(code: string): Promise<string> {
  const [company] = await sql.all<{ id: string }>('SELECT "id" FROM "Company" WHERE "codeKey" = ?', [
    code.toLowerCase(),
  ])
  return company?.id ?? fail('not_found', m.unknownCompany, { code })
}

/** The named company, else the only one, else a new one called `local`, which the wizard or `init` later adopts. */
export async function localCompanyId(gate: Gate, code: string | undefined): Promise<string> {
  if (code) return companyIdByCode(code)
  const [only, another] = await sql.all<{ id: string }>('SELECT "id" FROM "Company" LIMIT 2')
  if (another) fail('invalid_input', m.chooseCompany)
  if (only) return only.id
  return oneAtATime(
    async (db) => (await db.company.findFirst())?.id ?? saveCompany(gate, db, { code: 'local', locale: 'en' }),
  )
}
