import { setFlagsFromString } from 'node:v8'
import { closeDatabase } from '@/lib/core/db'
import { declaredSettings } from '@/lib/core/setting'
import type { Feature } from '@/lib/gate/feature'
import { features } from '@/lib/registry'
import { program } from './program'

// By default V8 lets the heap reach four times what is live before it collects. This costs no measurable speed.
setFlagsFromString('--heap-growing-percent=40')
// Optimising Prisma's WebAssembly at the first queries would double a launch's CPU time and add 80 MB.
// Only code that proves hot over a long run is worth it.
setFlagsFromString('--wasm-tiering-budget=500000000')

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
