import picomatch from 'picomatch'
import type { RuleDefinition } from '@/lib/features/workflows/definitions/types'

const MAX_PATHS = 200
const MAX_PATH_CHARS = 160

const matchers = new WeakMap<RuleDefinition, picomatch.Matcher>()

function matcherOf(rule: RuleDefinition): picomatch.Matcher {
  let matcher = matchers.get(rule)
  if (!matcher) {
    // `*.py` is meant for every folder, as in .gitignore.
    const globs = rule.globs.map((glob) => (glob.includes('/') ? glob : `**/${glob}`))
    matcher = picomatch(globs, { dot: true, nocase: true })
    matchers.set(rule, matcher)
  }
  return matcher
}

function pathsIn(text: string): string[] {
  const paths = new Set<string>()
  for (const [word] of text.matchAll(/[\w./\\@-]+/g)) {
    if (word.length > MAX_PATH_CHARS || /[^/\\]{64}/.test(word) || !/\w[./\\]\w/.test(word)) continue
    paths.add(word.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+|\.+$/g, ''))
    if (paths.size === MAX_PATHS) break
  }
  return [...paths]
}

/**
 * A rule applies always, or when the workflow or the agent has its name as a tag, or when the text names a file that
 * its globs match. The other rules with globs are only pointed to, since the step may yet come to such a file.
 */
export function chooseRules(
  rules: readonly RuleDefinition[],
  tags: readonly string[],
  text: string,
): { applied: RuleDefinition[]; others: RuleDefinition[] } {
  const paths = pathsIn(text)
  const applied = rules.filter(
    (rule) => rule.alwaysApply || tags.includes(rule.name) || paths.some((path) => matcherOf(rule)(path)),
  )
  return { applied, others: rules.filter((rule) => rule.globs.length > 0 && !applied.includes(rule)) }
}
