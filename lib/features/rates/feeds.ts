import { SaxesParser } from 'saxes'
import { z } from 'zod'
import { fail } from '@/lib/shared/errors'
import { ratesText } from '@/lib/shared/messages/rates'
import type { FeedSource } from './schema'

/** A feed's rate before any check. It then passes the same checks as a row of a spreadsheet. */
export interface FeedRow {
  source: FeedSource
  date: string
  pair: string
  rate: string
}

/** The ECB's daily, 90-day and full-history XML, which quote units for one euro. */
export function readEcbXml(xml: string): FeedRow[] {
  const rows: FeedRow[] = []
  let date = ''
  const parser = new SaxesParser()
  parser.on('opentag', ({ attributes: { time, currency, rate } }) => {
    date = time ?? date
    if (currency) rows.push({ source: 'ecb', date, pair: `EUR/${currency}`, rate: rate ?? '' })
  })
  parser.on('error', (error) => fail('invalid_input', ratesText.badEcbXml, { cause: error.message }))
  parser.write(xml.trimStart()).close()
  if (rows.length === 0) fail('invalid_input', ratesText.noEcbRates)
  return rows
}

const cfetsReply = z.object({
  head: z.object({ rep_code: z.literal('200') }),
  data: z.object({ lastDate: z.string().regex(/^\d{4}-\d\d-\d\d/) }),
  records: z.array(z.object({ vrtEName: z.string(), price: z.string() })).min(1),
})

/** One day of CFETS central parities. The date is already Beijing's. */
export function readCfetsJson(json: string): FeedRow[] {
  let reply: z.infer<typeof cfetsReply>
  try {
    reply = cfetsReply.parse(JSON.parse(json))
  } catch (error) {
    const field = error instanceof z.ZodError ? error.issues[0]?.path.join('.') : undefined
    fail('invalid_input', ratesText.badCfetsJson, { field: field || 'JSON' })
  }
  const date = reply.data.lastDate.slice(0, 10)
  // A pair that was not fixed that day has dashes for its price.
  return reply.records
    .filter(({ price }) => !/^-*$/.test(price))
    .map(({ vrtEName, price }) => ({ source: 'cfets', date, pair: vrtEName, rate: price }))
}
