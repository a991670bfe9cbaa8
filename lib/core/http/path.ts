import { unescape as decodeLeniently } from 'node:querystring'

/** The values of a pattern's `:name` segments, or undefined where the path does not fit it. */
export function matchPath(pattern: string, path: string): Record<string, string> | undefined {
  const wanted = pattern.split('/')
  const given = path.split('/')
  if (wanted.length !== given.length) return undefined
  const params: Record<string, string> = {}
  for (const [index, part] of wanted.entries()) {
    const value = given[index]
    if (part.startsWith(':') && value) params[part.slice(1)] = decodeLeniently(value)
    else if (part !== value) return undefined
  }
  return params
}
