import type { AgentTool } from '@/lib/features/models'
import type { FileAccess } from './confinement'
import { fileInfo } from './file-info'
import { glob } from './glob'
import { grep } from './grep'
import { listDirectory } from './list-directory'
import { readFile } from './read-file'

/** The five read-only file tools, or none where there is no root. */
export const fileTools = (access: FileAccess): AgentTool[] =>
  access.roots.length === 0 ? [] : [readFile, listDirectory, grep, glob, fileInfo].map((tool) => tool(access))
