// SQLite makes a missing database anew, and discards its log, so a lost file would pass for a new installation.
import fs from 'node:fs'

const markOf = (file: string): string => `${file}-in-use`

export function markInUse(file: string): void {
  if (!fs.existsSync(markOf(file))) fs.writeFileSync(markOf(file), '')
}

export function refuseIfLost(file: string): void {
  if (!fs.existsSync(markOf(file)) || fs.existsSync(file)) return
  throw new Error(
    `${file} is missing. Put it back, or run "gatehouse restore". To start again with no data, delete ${markOf(file)}.`,
  )
}
