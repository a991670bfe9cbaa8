import { createHighlighterCore, type ThemedToken } from 'shiki/core'
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript'
import type { Language } from './formats'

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
} satisfies Record<Exclude<Language, 'diff'>, unknown>

// The WebAssembly engine would need the page's content security policy loosened.
const highlighter = createHighlighterCore({
  themes: [import('shiki/themes/github-light-high-contrast.mjs'), import('shiki/themes/github-dark-default.mjs')],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
})

/** Tokens by line. They are drawn as text, so nothing in an artifact is ever parsed as HTML. */
export async function highlight(text: string, lang: keyof typeof grammars): Promise<ThemedToken[][]> {
  const shiki = await highlighter
  await shiki.loadLanguage(grammars[lang])
  const themes = { light: 'github-light-high-contrast', dark: 'github-dark-default' }
  return shiki.codeToTokens(text, { lang, themes, defaultColor: 'light-dark()', tokenizeMaxLineLength: 500 }).tokens
}
