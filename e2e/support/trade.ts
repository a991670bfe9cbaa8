import type { Company, Loose } from './gatehouse'

/** Imports as the console does. Throws the refusal if any row is refused. */
export async function importFile(company: Company, kind: string, file: BodyInit, options?: object): Promise<Loose> {
  const { id } = await company.admin.do('imports.upload', { kind, name: kind }, file)
  return company.admin.do('imports.apply', { id, options })
}

export const exportFile = async (company: Company, kind: string, format: string): Promise<Blob> =>
  (await company.admin.request('imports.export', { kind, format })).blob()

/** The figures are made up; the layout is the ECB's. */
export const ecbXml = (days: Record<string, Record<string, string>>): string => {
  const rates = (day: Record<string, string>) =>
    Object.entries(day).map(([currency, rate]) => `\t\t\t<Cube currency='${currency}' rate='${rate}'/>\n`)
  const cubes = Object.entries(days).map(
    ([time, day]) => `\t\t<Cube time='${time}'>\n${rates(day).join('')}\t\t</Cube>\n`,
  )
  return `<?xml version="1.0" encoding="UTF-8"?>
<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01" xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">
\t<Cube>\n${cubes.join('')}\t</Cube>\n</gesmes:Envelope>`
}

export const cfetsJson = (day: string, prices: Record<string, string>): string =>
  JSON.stringify({
    head: { rep_code: '200' },
    data: { lastDate: `${day} 9:15` },
    records: Object.entries(prices).map(([vrtEName, price]) => ({ vrtEName, price })),
  })

/** A few lines in the layout of the public HS list. */
export const publicList = `section,hscode,description,parent,level
I,01,Live animals,TOTAL,2
I,0101,Horses and asses,01,4
I,010121,Horses for breeding,0101,6
VI,290250,Styrene,2902,6
VII,4011,New pneumatic tyres,40,4
VII,401110,Tyres for motor cars,4011,6
XVI,8471,Automatic data processing machines,84,4
XVI,847130,Portable machines of up to 10kg,8471,6
XVI,8517,Telephone sets,85,4
XVI,851713,Smartphones,8517,6
XVI,851714,"Other than smartphones, for wireless networks",8517,6
XVI,851762,Routers,8517,6
TOTAL,999999,Not specified,9999,6
TOTAL,TOTAL,Total of all HS2022 commodities,TOTAL,5
`
