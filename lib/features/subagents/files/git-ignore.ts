import { existsSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, relative, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'

interface RuleFile {
  folder: string
  rules: Ignore
}

/** A file that exists and cannot be read throws, so that nothing is let through unchecked. */
const textOf = (path: string): string => (existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8') : '')

function personalRules(): string {
  const named = /^\s*excludesfile\s*=\s*"?([^"\r\n]+)/im.exec(textOf(join(homedir(), '.gitconfig')))?.[1]
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore')
  return textOf(named?.trim().replace(/^~/, homedir()) ?? usual)
}

/** The top of the git working tree that holds a folder. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder))
}

/** Git's ignore rules below one root, read once each. A .gitignore counts even where there is no repository. */
export class GitIgnore {
  private readonly top: string
  private readonly rulesByFolder = new Map<string, RuleFile[]>()
  private readonly ignoredFolders = new Map<string, boolean>()

  constructor(private readonly root: string) {
    this.top = repositoryOf(root) ?? root
  }

  ignores(path: string, isFolder: boolean): boolean {
    if (path === this.root) return false
    const known = isFolder ? this.ignoredFolders.get(path) : undefined
    if (known !== undefined) return known
    const ignored = this.ignores(dirname(path), true) || this.matches(path, isFolder)
    if (isFolder) this.ignoredFolders.set(path, ignored)
    return ignored
  }

  private matches(path: string, isFolder: boolean): boolean {
    for (const { folder, rules } of this.rulesIn(dirname(path))) {
      const { ignored, unignored } = rules.test(relative(folder, path).replaceAll(sep, '/') + (isFolder ? '/' : ''))
      if (ignored || unignored) return ignored
    }
    return false
  }

  /** Nearest first, which is git's order of precedence. A repository within another starts afresh. */
  private rulesIn(folder: string): RuleFile[] {
    let files = this.rulesByFolder.get(folder)
    if (files) return files
    // A root that its repository ignores was still granted on purpose, so it starts afresh too.
    const isGrantedAnyway = folder === this.root && folder !== this.top && this.matches(folder, true)
    const isTop = folder === this.top || isGrantedAnyway || existsSync(join(folder, '.git'))
    const inherited = isTop ? [personalRules(), textOf(join(folder, '.git', 'info', 'exclude'))] : []
    const text = [...inherited, textOf(join(folder, '.gitignore'))].join('\n').trim()
    const own = text ? [{ folder, rules: ignore({ allowRelativePaths: true }).add(text) }] : []
    files = isTop ? own : [...own, ...this.rulesIn(dirname(folder))]
    this.rulesByFolder.set(folder, files)
    return files
  }
}
