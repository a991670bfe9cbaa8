// Tests that import lib/ directly must never touch the developer's own installation.
import { randomUUID } from 'node:crypto'
import { tmpdir } from 'node:os'
import path from 'node:path'

process.env.GATEHOUSE_DATA_DIR = path.join(tmpdir(), `gatehouse-unit-${randomUUID()}`)
process.env.GATEHOUSE_DATABASE_URL = ''
