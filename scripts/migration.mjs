// `npm run migration -- NAME` writes the SQL for what changed in prisma/schema. Without a name it fails if any is owed.
import fs from 'node:fs'
import { diffModels } from './prisma/diff.mjs'
import { dialects, readModels } from './prisma/schema.mjs'

const snapshot = 'prisma/migrations/snapshot'
const name = process.argv[2]
const last = fs.readdirSync('prisma/migrations/sqlite').sort().at(-1)
const number = String(Number.parseInt(last, 10) + 1).padStart(4, '0')

for (const dialect of dialects) {
  const sql = await diffModels(readModels(snapshot), readModels('prisma/schema'), dialect)
  if (!sql) continue
  if (!name) {
    console.error(`prisma/schema has changes without a migration. Run: npm run migration -- NAME\n${sql}`)
    process.exit(1)
  }
  const folder = `prisma/migrations/${dialect}/${number}_${name}`
  fs.mkdirSync(folder)
  fs.writeFileSync(`${folder}/migration.sql`, sql)
  console.log(`Wrote ${folder}`)
}
if (name) {
  fs.rmSync(snapshot, { recursive: true })
  fs.cpSync('prisma/schema', snapshot, { recursive: true })
}
