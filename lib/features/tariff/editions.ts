import { companyDb, sql } from '@/lib/core/db'
import { changeOf } from '@/lib/gate/change-topic'
import { SAMPLE_EDITION } from './schema'

export const TARIFF_TOPIC = 'tariff'
export const changeTariff = changeOf(TARIFF_TOPIC)

export interface Edition {
  name: string
  lines: number
  updatedAt: Date
  /** It goes below the six digits that all countries share. */
  national: boolean
  /** Lookups answer from it. */
  inUse: boolean
}

interface Summary {
  name: string
  lines: number
  digits: number
  firstId: string
  updatedAt: string | Date
}

/** An edition that does not name its year is taken to be of the year in which it last changed. */
const yearOf = ({ name, updatedAt }: Summary): number =>
  Number(/(?<!\d)(?:19|20)\d\d/.exec(name)?.[0] ?? new Date(updatedAt).getUTCFullYear())

/**
 * Newest first. Lookups use one national edition, so that a withdrawn code is not answered from last year's, and one
 * international edition for the headings above its lines: the admin's choice, else the newest of each.
 */
export async function listEditions(companyId: string): Promise<Edition[]> {
  const choice = await companyDb(companyId).tariffChoice.findFirst()
  const all = await sql.all<Summary>(
    `SELECT "edition" AS "name", COUNT(*) AS "lines", MAX(LENGTH("code")) AS "digits", MIN("id") AS "firstId",
       MAX("updatedAt") AS "updatedAt" FROM "TariffLine" WHERE "companyId" = ? GROUP BY "edition"`,
    [companyId],
  )
  const real = all.filter(({ name }) => name !== SAMPLE_EDITION)
  const editions = (real.length > 0 ? real : all)
    .sort((a, b) => yearOf(b) - yearOf(a) || (a.firstId < b.firstId ? 1 : -1))
    .map(({ name, lines, digits, updatedAt }) => ({
      name,
      lines,
      national: digits > 6,
      updatedAt: new Date(updatedAt),
    }))
  return editions.map((edition) => {
    const peers = editions.filter(({ national }) => national === edition.national)
    return { ...edition, inUse: edition === (peers.find(({ name }) => name === choice?.edition) ?? peers[0]) }
  })
}
