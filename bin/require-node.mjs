// npm only warns about `engines`, and an older Node would fail later with an error that names no cause.
import fs from 'node:fs'

const { engines } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
const needed = Number(engines.node.replace('>=', ''))

if (Number.parseInt(process.versions.node, 10) < needed) {
  console.error(`Gatehouse needs Node ${needed} or later, and this is Node ${process.versions.node}.`)
  process.exit(1)
}
