import { execFile } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { promisify } from 'node:util'
import { dialects, readModels, withDatasource } from './schema.mjs'

const output = 'lib/core/db/generated'
const cli = createRequire(import.meta.url).resolve('prisma/build/index.js')
// Generating never runs the schema engine; naming any program stops the CLI from downloading it.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' }

fs.rmSync(output, { recursive: true, force: true })
fs.mkdirSync(output, { recursive: true })
await Promise.all(
  dialects.map((dialect) => {
    const schema = `${output}/${dialect}.prisma`
    const generator = `generator client {\n  provider = "prisma-client"\n  output = "./${dialect}"\n  importFileExtension = ""\n}\n`
    fs.writeFileSync(schema, generator + withDatasource(readModels('prisma/schema'), dialect))
    return promisify(execFile)(process.execPath, [cli, 'generate', '--schema', schema], { env })
  }),
)
