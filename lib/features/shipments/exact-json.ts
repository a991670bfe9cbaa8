const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g

/** Parses JSON with every number left as the text that was sent. A double would round a 19-digit id to another order's. */
export function parseExactJson(text: string): unknown {
  // The pattern is only right, and only linear, on valid JSON.
  JSON.parse(text)
  return JSON.parse(text.replace(STRING_OR_NUMBER, (token, number?: string) => (number ? `"${number}"` : token)))
}

/** Follows a path such as `data.items[0].no`. An empty path is the value itself. */
export function valueAt(value: unknown, path: string): unknown {
  let current = value
  for (const step of path.replace(/^\$(?=$|[.[])/, '').match(/[^.[\]]+/g) ?? []) {
    if (current === null) return null
    if (typeof current !== 'object' || !Object.hasOwn(current, step)) return undefined
    current = (current as Record<string, unknown>)[step]
  }
  return current
}

export function textAt(value: unknown, path: string | undefined): string {
  const found = path ? valueAt(value, path) : undefined
  return typeof found === 'string' || typeof found === 'boolean' ? String(found).trim() : ''
}
