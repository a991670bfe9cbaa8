const aliases = {
  c: 'c h cc cpp hpp c++',
  csharp: 'cs csharp',
  css: 'css scss less',
  diff: 'diff patch',
  docker: 'dockerfile',
  go: 'go',
  java: 'java',
  json: 'json jsonl ndjson',
  kotlin: 'kt kts kotlin',
  markdown: 'md mdx markdown',
  python: 'py pyi python',
  rust: 'rs rust',
  shellscript: 'sh bash zsh shellscript',
  sql: 'sql',
  toml: 'toml',
  tsx: 'ts tsx mts cts js jsx mjs cjs typescript javascript',
  xml: 'xml html htm xhtml svg vue',
  yaml: 'yaml yml',
}
export type Language = keyof typeof aliases

export interface Format {
  language?: Language
  preview?: 'markdown' | 'page' | 'json'
  table?: 'csv' | 'tsv' | 'json'
}

function formatNamed(word: string): Format | undefined {
  if (word === 'csv') return { table: 'csv' }
  if (word === 'tsv' || word === 'tab-separated-values') return { table: 'tsv' }
  if (word === 'json') return { language: 'json', preview: 'json', table: 'json' }
  if (['html', 'htm', 'xhtml', 'svg'].includes(word)) return { language: 'xml', preview: 'page' }
  const language = (Object.keys(aliases) as Language[]).find((name) => aliases[name].split(' ').includes(word))
  return language && { language, preview: language === 'markdown' ? 'markdown' : undefined }
}

/** The content type decides. Most artifacts come with the default one, and then the name's extension does. */
export function formatOf({ name, contentType }: { name: string; contentType: string }): Format {
  const subtype = contentType
    .toLowerCase()
    .replace(/;.*/, '')
    .trim()
    .replace(/^.*\/(x-)?/, '')
  const words = [subtype, ...subtype.split('+'), name.toLowerCase().replace(/^.*[./\\]/s, '')]
  return words.map(formatNamed).find(Boolean) ?? {}
}
