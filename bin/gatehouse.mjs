#!/usr/bin/env node
import fs from 'node:fs'
import module from 'node:module'
import path from 'node:path'
import './require-node.mjs'

process.env.GATEHOUSE_PACKAGE_ROOT = path.join(import.meta.dirname, '..')
if (!fs.existsSync(new URL('../dist/cli.js', import.meta.url))) {
  console.error(`Gatehouse is not built yet. Run "npm run setup" in ${process.env.GATEHOUSE_PACKAGE_ROOT}.`)
  process.exit(1)
}
// Not the default folder, which other users of the machine can write to. Where this one is read-only, nothing is cached.
module.enableCompileCache(path.join(process.env.GATEHOUSE_PACKAGE_ROOT, '.next/cache/node'))
await import('../dist/cli.js')
