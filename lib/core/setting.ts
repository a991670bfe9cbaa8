import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import { z } from 'zod'

/** The launcher names the root. Next and the tests start in it. */
export const packageRoot: string = process.env.GATEHOUSE_PACKAGE_ROOT ?? process.cwd()

export const inPackage = (...parts: string[]): string => path.join(/* turbopackIgnore: true */ packageRoot, ...parts)

function loadEnvFile(folder: string): void {
  const file = path.join(/* turbopackIgnore: true */ folder, '.env')
  if (existsSync(/* turbopackIgnore: true */ file)) process.loadEnvFile(file)
}

// Never the working folder: on stdio that is somebody else's project.
loadEnvFile(packageRoot)
export const dataDir: string = path.resolve(
  /* turbopackIgnore: true */ (process.env.GATEHOUSE_DATA_DIR || '~/.gatehouse').replace(/^~(?=$|[/\\])/, homedir()),
)
loadEnvFile(dataDir)

export const inDataDir = (...parts: string[]): string => path.join(/* turbopackIgnore: true */ dataDir, ...parts)

export interface Setting<T> {
  (): T
  readonly variable: string
  readonly schema: z.ZodType<T>
  readonly description: string
}

/** Every setting declared so far: start-up checks them all, and the settings table in the docs lists them. */
export const declaredSettings: Setting<unknown>[] = []

/** An environment variable, parsed on first use. An empty value counts as unset. */
export function setting<T>(variable: string, schema: z.ZodType<T>, description: string): Setting<T> {
  let parsed: z.ZodSafeParseResult<T> | undefined
  const read = (): T => {
    parsed ??= schema.safeParse(process.env[variable]?.trim() || undefined)
    if (!parsed.success) throw new Error(`${variable} is not valid: ${parsed.error.issues[0]?.message}`)
    return parsed.data
  }
  const declared = Object.assign(read, { variable, schema, description })
  declaredSettings.push(declared)
  return declared
}

export const wholeNumber = z.coerce.number().int().min(0)

export const commaList = z
  .string()
  .optional()
  .transform((text = '') => text.split(',').flatMap((item) => item.trim() || []))
