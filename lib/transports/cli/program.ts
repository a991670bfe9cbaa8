import { Command } from 'commander'
import { version } from '@/lib/core/version'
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

export const program = new Command('gatehouse')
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
