// Writes calls of the past month, which no client can make. A script, since a process keeps to one database.
import { HOUR_MS } from '@/lib/core/clock'
import { closeDatabase, openDatabase } from '@/lib/core/db'
import { commitRecord } from '@/lib/gate/record'
import { newId } from '@/lib/shared/ids'

const [companyId = '', caller = '', ...keyIds] = process.argv.slice(2)
const tools = ['search_knowledge', 'query_hs_code', 'search_knowledge', 'query_exchange_rate', 'query_manifest']
await openDatabase()
const commits = Array.from({ length: 3000 }, (_, at) => {
  const startedAt = Math.floor(Date.now() - 60_000 - (at / 3000) ** 2 * 720 * HOUR_MS)
  const record = {
    companyId,
    id: newId('call', startedAt),
    startedAt,
    source: 'key',
    keyId: keyIds[at % 3 === 0 ? 1 : 0]!,
    memberId: '',
    caller,
    client: 'claude-code 2.1.0',
    address: '192.0.2.14',
    tool: tools[at % tools.length]!,
    status: at % 97 === 3 ? ('timeout' as const) : at % 23 === 1 ? ('business_error' as const) : ('success' as const),
    durationMs: 2 + ((at * 37) % 40),
    arguments: '{"query":"8471"}',
    result: '8471',
    tokens: 0,
    points: 0,
    requestId: `req_${at}`,
    parentCallId: null,
  }
  return commitRecord(record, 'Asia/Shanghai')
})
await Promise.all(commits).finally(closeDatabase)
