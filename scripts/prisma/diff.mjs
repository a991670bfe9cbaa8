// Prisma's native schema engine is a download; its WebAssembly build comes from npm and is enough to compare schemas.
import fs from 'node:fs'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'
import { withDatasource } from './schema.mjs'

const binary = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg'))
const { instance } = await WebAssembly.instantiate(fs.readFileSync(binary), { './schema_engine_bg.js': bindings })
globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error }
bindings.__wbg_set_wasm(instance.exports)
instance.exports.__wbindgen_start()

/** The engine insists on a connection, but asks it only for a version when it compares two schemas. */
function offlineAdapter(dialect) {
  const identity = { provider: dialect === 'sqlite' ? 'sqlite' : 'postgres', adapterName: 'offline' }
  const version = { columnNames: ['a', 'b', 'c'], columnTypes: [5, 7, 0], rows: [[true, 'PostgreSQL 15', 150000]] }
  const nothing = async () => 0
  const connect = async () => ({
    ...identity,
    queryRaw: async () => version,
    executeRaw: nothing,
    executeScript: nothing,
    startTransaction: nothing,
    dispose: nothing,
  })
  return bindMigrationAwareSqlAdapterFactory({ ...identity, connect, connectToShadowDb: connect })
}

/** The SQL that turns one set of models into another, or an empty string where they agree. */
export async function diffModels(before, after, dialect) {
  const side = (models) => ({
    tag: 'schemaDatamodel',
    files: [{ path: 'schema.prisma', content: withDatasource(models, dialect) }],
  })
  const datamodels = [['schema.prisma', withDatasource(after, dialect)]]
  const engine = await bindings.SchemaEngine.new({ datamodels }, () => {}, offlineAdapter(dialect))
  const filters = { externalTables: [], externalEnums: [] }
  const result = await engine.diff({ from: side(before), to: side(after), script: true, exitCode: true, filters })
  return result.exitCode ? result.stdout : ''
}
