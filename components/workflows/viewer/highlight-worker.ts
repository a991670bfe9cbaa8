import { createHighlighterCore } from 'shiki/core'
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript'
import type { HighlightRequest, Tokens } from './highlight'

const grammars = {
  c: () => import('shiki/langs/c.mjs'),
  csharp: () => import('shiki/langs/csharp.mjs'),
  css: () => import('shiki/langs/css.mjs'),
  docker: () => import('shiki/langs/docker.mjs'),
  go: () => import('shiki/langs/go.mjs'),
  java: () => import('shiki/langs/java.mjs'),
  json: () => import('shiki/langs/json.mjs'),
  kotlin: () => import('shiki/langs/kotlin.mjs'),
  markdown: () => import('shiki/langs/markdown.mjs'),
  python: () => import('shiki/langs/python.mjs'),
  rust: () => import('shiki/langs/rust.mjs'),
  shellscript: () => import('shiki/langs/shellscript.mjs'),
  sql: () => import('shiki/langs/sql.mjs'),
  toml: () => import('shiki/langs/toml.mjs'),
  tsx: () => import('shiki/langs/tsx.mjs'),
  xml: () => import('shiki/langs/xml.mjs'),
  yaml: () => import('shiki/langs/yaml.mjs'),
} satisfies Record<HighlightRequest['language'], unknown>

// The WebAssembly engine would need the page's content security policy loosened.
const highlighter = createHighlighterCore({
  themes: [import('shiki/themes/github-light-high-contrast.mjs'), import('shiki/themes/github-dark-default.mjs')],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
})

addEventListener('message', async ({ data: { text, language }, ports }: MessageEvent<HighlightRequest>) => {
  const shiki = await highlighter
  await shiki.loadLanguage(grammars[language])
  const { tokens } = shiki.codeToTokens(text, {
    lang: language,
    themes: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
    defaultColor: 'light-dark()',
    tokenizeMaxLineLength: 500,
  })
  const lines: Tokens = tokens.map((line) =>
    line.map(({ offset, content, htmlStyle }) => ({ offset, content, color: htmlStyle?.color })),
  )
  ports[0]?.postMessage(lines)
})
