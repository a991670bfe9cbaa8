import { companyDb, type Db, type Rows } from '@/lib/core/db'
import { revisionCache } from '@/lib/core/revisions'
import type { CategoryIds } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import type { Locale } from '@/lib/shared/i18n'
import { newId } from '@/lib/shared/ids'
import { agentMessages as m } from '@/lib/shared/messages/agents'

export const AGENTS = 'agents'

export interface Agent extends Omit<Rows.Agent, 'companyId' | 'categoryIds'> {
  categoryIds: CategoryIds
}

/** The company's agents, the default one first. */
export const agentsAt = revisionCache<Agent[]>(AGENTS, AGENTS, async (companyId) => {
  const orderBy = [{ isDefault: 'desc' }, { id: 'asc' }] as const
  const rows = await companyDb(companyId).agent.findMany({ orderBy: [...orderBy], omit: { companyId: true } })
  return rows.map((row) => ({ ...row, categoryIds: row.categoryIds as CategoryIds }))
})

/** The agent with this id or name, or else the default one. While that is disabled, the oldest enabled one stands in. */
export function chooseAgent(agents: readonly Agent[], wanted: string | undefined): Agent | undefined {
  if (!wanted) return agents.find((agent) => agent.enabled)
  const agent = agents.find(({ id }) => id === wanted) ?? agents.find(({ name }) => name === wanted)
  return agent?.enabled ? agent : fail('not_found', m.agentUnavailable)
}

export async function addDefaultAgent(db: Db, company: { id: string; locale: Locale }): Promise<void> {
  const name = m.defaultName[company.locale]
  await db.agent.create({ data: { id: newId('agt'), companyId: company.id, name, instructions: '', isDefault: true } })
}
