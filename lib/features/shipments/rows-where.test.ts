import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { readMigrations } from '@/lib/core/db/migrate'
import { BY_BILL, BY_CONTAINER } from './find-manifests'
import { BY_ANY_NUMBER } from './find-orders'

test.for([
  ['an order', BY_ANY_NUMBER, ['jobKey', 'masterKey', 'houseKey', 'referenceKey', 'partKey', 'id']],
  ['a bill', BY_BILL, ['masterKey', 'houseKey', 'partKey', 'id']],
  ['a container', BY_CONTAINER, ['containerKey', 'partKey', 'id']],
])('SQLite finds %s by each number’s own index, and never reads through the company’s rows', ([, query, columns]) => {
  const database = new Database(':memory:')
  for (const migration of readMigrations('sqlite')) database.exec(migration.script)
  const steps = database.prepare(`EXPLAIN QUERY PLAN ${query}`).all(query.match(/\?/g).fill(''))
  const soughtBy = steps
    .filter(({ detail }) => /Manifest|Order/.test(detail))
    .map(({ detail }) => detail.match(/^SEARCH .*\b(\w+)=\?\)$/)?.[1] ?? detail)
  // A set, since how often a shared subquery is listed differs between SQLite's releases.
  expect(new Set(soughtBy)).toEqual(new Set(columns))
})
