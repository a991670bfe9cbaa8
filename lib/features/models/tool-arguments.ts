/** A call's arguments as an object, or undefined if they are not one. Models write nothing to mean `{}`. */
export function parseArguments(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text.trim() || '{}') ?? {}
    return typeof value === 'object' && !Array.isArray(value) ? value : undefined
  } catch {
    return undefined
  }
}
