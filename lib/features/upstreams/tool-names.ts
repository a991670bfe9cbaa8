import { hash } from 'node:crypto'

const MAX_LENGTH = 64

/** `<upstream>__<tool>`, valid for every model API. A name that is too long or taken ends in a hash of the original. */
export function listedName(upstream: string, remoteName: string, taken: ReadonlySet<string>): string {
  const plain = `${upstream}__${remoteName.replace(/[^A-Za-z0-9_-]/gu, '_')}`
  let name = plain
  for (let attempt = 0; name.length > MAX_LENGTH || taken.has(name); attempt++) {
    name = `${plain.slice(0, MAX_LENGTH - 7)}_${hash('sha256', `${attempt} ${remoteName}`).slice(0, 6)}`
  }
  return name
}

const refusedKeywords = /"(\$ref|const|exclusiveMinimum|exclusiveMaximum)":/g

/** Keywords over which some model APIs refuse a whole tool list. We list the schema as it is, and warn. */
export function riskyKeywords(inputSchema: Record<string, unknown>): string[] {
  const atRoot = ['anyOf', 'oneOf', 'allOf'].filter((keyword) => keyword in inputSchema)
  const anywhere = [...JSON.stringify(inputSchema).matchAll(refusedKeywords)].flatMap(([, keyword]) => keyword ?? [])
  return [...new Set([...atRoot, ...anywhere])]
}
