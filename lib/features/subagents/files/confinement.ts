import { realpathSync, type Stats, statSync } from 'node:fs'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { fail } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/subagents-files'
import { holdsPrivateKey, isSecretPath } from './credentials'
import { GitIgnore } from './git-ignore'

export interface FileAccess {
  roots: readonly string[]
  /** Unreadable even within a root: the data folder. */
  closedFolders: readonly string[]
}

export interface Entry {
  /** With every link resolved. */
  path: string
  stats: Stats
}

/** By whole segments, so that /srv/app-secrets is not within /srv/app. */
export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path)
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route)
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path)
  } catch {
    return undefined
  }
}

/** The one judge of what may be read. It caches ignore rules, so make a new one for each call. */
export class Confinement {
  private readonly roots: { path: string; gitIgnore: GitIgnore }[]
  private readonly closedFolders: string[]

  constructor(access: FileAccess) {
    const roots = access.roots.flatMap((root) => realPath(root) ?? [])
    this.roots = roots.map((path) => ({ path, gitIgnore: new GitIgnore(path) }))
    this.closedFolders = access.closedFolders.map((folder) => realPath(folder) ?? resolve(folder))
  }

  /** The entry at an absolute path, if it may be read. Any doubt, such as an unreadable .gitignore, means no. */
  find(path: string): Entry | undefined {
    try {
      const real = realpathSync.native(path)
      const stats = statSync(real)
      const isFolder = stats.isDirectory()
      if (!isFolder && !stats.isFile()) return undefined
      if (!this.allowsName(real, isFolder) || isSecretPath(path)) return undefined
      return isFolder || !holdsPrivateKey(real) ? { path: real, stats } : undefined
    } catch {
      return undefined
    }
  }

  /** The part of the judgement that needs only a path free of links. */
  allowsName(path: string, isFolder: boolean): boolean {
    if (isSecretPath(path) || this.closedFolders.some((folder) => isWithin(folder, path))) return false
    return this.roots.some((root) => isWithin(root.path, path) && !root.gitIgnore.ignores(path, isFolder))
  }

  /** Takes a path as the model gave it. A forbidden file and a missing one get the same answer. */
  open(given: string): Entry {
    const candidates = this.roots.map((root) => resolve(root.path, given))
    for (const candidate of candidates) {
      const entry = this.find(candidate)
      if (entry) return entry
    }
    const roots = this.roots.map((root) => root.path)
    if (candidates.some((candidate) => roots.some((root) => isWithin(root, candidate)))) {
      fail('not_found', fileMessages.unreadable, { path: given })
    }
    return fail('forbidden', fileMessages.outside, { path: given, roots: roots.join(', ') })
  }

  openFolder(given: string): Entry {
    const entry = this.open(given)
    return entry.stats.isDirectory() ? entry : fail('invalid_input', fileMessages.notFolder, { path: given })
  }

  /** A path that `open` takes back: relative within the first root, absolute elsewhere. */
  show(path: string): string {
    const first = this.roots[0]?.path
    return first && isWithin(first, path) ? relative(first, path) || '.' : path
  }
}
