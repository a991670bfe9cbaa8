import { openDatabase } from '@/lib/core/db'
import { singleton } from '@/lib/core/singleton'
import { Gate } from '@/lib/gate/gate'
import { features } from '@/lib/registry'

/** The process's one gate, over an open and migrated database. */
export async function openGate(): Promise<Gate> {
  await openDatabase()
  return singleton('gate', () => new Gate(features))
}
