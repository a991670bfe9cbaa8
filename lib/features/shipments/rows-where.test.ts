import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { readMigrations } from '@/lib/core/db/migrate'
import { BY_BILL, BY_CONTAINER } from './find-manifests'
import { BY_ANY_NUMBER } from './find-orders'

test('SQLite finds a number by its own index, and never reads through the company’s rows', () => {
  const database = new Database(':memory:')
  for (const migration of readMigrations('sqlite')) database.exec(migration.script)
  const steps = [BY_ANY_NUMBER, BY_BILL, BY_CONTAINER]
    .flatMap((query) => database.prepare(`EXPLAIN QUERY PLAN ${query}`).all(query.match(/\?/g).fill('')))
    .flatMap(({ detail }) => (/Manifest|Order/.test(detail) ? detail : []))
  expect(steps.filter((step) => /^SEARCH .*Key=\?\)$/.test(step))).toHaveLength(14)
  expect(steps.filter((step) => /^SEARCH .*\bid=\?\)$/.test(step))).toHaveLength(3)
  expect(steps).toHaveLength(17)
})
