import { setFlagsFromString } from 'node:v8'
import { Command } from 'commander'
import { closeDatabase } from '@/lib/core/db'
import { declaredSettings } from '@/lib/core/setting'
import { version } from '@/lib/core/version'
import type { Feature } from '@/lib/gate/feature'
import { features } from '@/lib/registry'
import { addApproveCommand } from './approve'
import { addBackupCommands } from './backup'
import { addDoctorCommand } from './doctor'
import { addImportCommands } from './import'
import { addInitCommands } from './init'
import { addKeyCommands } from './key'
import { addMemberCommands } from './member'
import { addRoomCommands } from './room'
import { addServeCommand } from './serve'
import { addStdioCommand } from './stdio'
import { addUpstreamCommands } from './upstream'

// By default V8 lets the heap reach four times what is live before it collects. This costs no measurable speed.
setFlagsFromString('--heap-growing-percent=40')

const program = new Command('gatehouse')
  .description("One MCP address for all of a company's AI clients")
  .version(version)

for (const add of [
  addServeCommand,
  addInitCommands,
  addKeyCommands,
  addMemberCommands,
  addImportCommands,
  addRoomCommands,
  addUpstreamCommands,
  addStdioCommand,
  addApproveCommand,
  addBackupCommands,
  addDoctorCommand,
]) {
  add(program)
}

try {
  for (const read of declaredSettings) read()
  await program.parseAsync()
  await Promise.all(features.map((feature: Feature) => feature.close?.()))
  await closeDatabase()
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException
  console.error(`gatehouse: ${message || code || error}`)
  process.exitCode = 1
}
// A command is over when its action is: timers and pooled connections are not waited for, but output is.
process.stdout.write('', () => process.exit())
