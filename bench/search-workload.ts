import type { Company, Gatehouse, KeyClient } from '@/e2e/support/gatehouse'
import { type Era, type LoadOptions, mcpRequest } from './load'

const goods = [
  '锂电池',
  '冷冻海鲜',
  '家具',
  '化妆品',
  '汽车配件',
  'textiles',
  'machinery',
  'coffee beans',
  'toys',
  'solar panels',
]
const zhTopics = [
  '需要哪些报关单证',
  '海运运费怎么计算',
  '对包装有什么要求',
  '被海关查验怎么办',
  '货运保险如何理赔',
  '订舱要提前多久',
  '仓储费用是多少',
  '如何申请退税',
  '目的港清关流程',
  '可以拼箱吗',
]
const enTopics = [
  'which customs documents',
  'ocean freight cost',
  'packing requirements',
  'inspection by customs',
  'insurance claim',
  'booking lead time',
  'storage charges',
  'tax rebate',
  'clearance at destination',
  'shared container',
]
const zhOpenings = ['', '请问', '我想知道', '客户在问', '帮我查一下', '急，']
const enOpenings = ['', 'Tell me about ', 'A customer asks: ', 'What about ', 'I need to know ', 'Urgent: ']

export interface SearchWorkload {
  /** Has a rate limit, far too high to be reached, so that every call is counted. */
  readonly key: KeyClient
  readonly queries: string[]
  /** Only a search that finds something counts. */
  searches(era?: Era, as?: { mcpUrl: string; headers: Record<string, string> }): LoadOptions
}

/** 100 entries in both languages, and 600 different queries for them. */
export async function searchWorkload(company: Company): Promise<SearchWorkload> {
  const queries: string[] = []
  for (const item of goods) {
    const chinese = /\p{Script=Han}/u.test(item)
    for (const topic of chinese ? zhTopics : enTopics) {
      const answer = chinese
        ? `关于${item}${topic}：请先向操作同事确认品名、件数和毛重，再按最新的航线报价和口岸要求办理，通常两个工作日内答复。`
        : `On ${topic} for ${item}: confirm the description, pieces and gross weight with operations, then follow the current quote. Expect a reply within two working days.`
      await company.admin.do('knowledge.create', {
        question: chinese ? `出口${item}${topic}？` : `Shipping ${item}: ${topic}?`,
        answer,
      })
      for (const opening of chinese ? zhOpenings : enOpenings)
        queries.push(chinese ? opening + item + topic : `${opening}${topic} for ${item}`)
    }
  }
  const key = await company.createKey({ ratePerMinute: 1_000_000_000 })
  const searches: SearchWorkload['searches'] = (era = '2025', as = key) => ({
    requests: queries.map((query) =>
      mcpRequest(as, 'tools/call', { name: 'search_knowledge', arguments: { query } }, era),
    ),
    expect: '"items":[{',
  })
  return { key, queries, searches }
}

export async function countRecords({ installation }: Pick<Gatehouse, 'installation'>): Promise<number> {
  const [{ count }] = await installation.query(`SELECT COUNT(*) AS "count" FROM "Call" WHERE "status" = 'success'`)
  return count
}
