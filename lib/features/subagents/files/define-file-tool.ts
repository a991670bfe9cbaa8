import { z } from 'zod'
import type { AgentTool } from '@/lib/features/models'
import { fail } from '@/lib/shared/errors'
import { fileMessages } from '@/lib/shared/messages/subagents-files'
import { Confinement, type FileAccess } from './confinement'

/** No path or pattern holds a NUL, and the system calls throw on one. */
export const plainText = (description: string): z.ZodString =>
  z
    .string()
    .max(2000)
    .refine((text) => !text.includes('\0'), 'must not contain NUL')
    .describe(description)

interface FileTool<Input> {
  name: string
  description: string
  input: z.ZodType<Input>
  run(input: Input, files: Confinement, signal?: AbortSignal): Promise<string>
}

export function defineFileTool<Input>(tool: FileTool<Input>): (access: FileAccess) => AgentTool {
  let parameters: Record<string, unknown> | undefined
  return (access) => {
    parameters ??= { ...z.toJSONSchema(tool.input, { io: 'input' }), $schema: undefined }
    return {
      name: tool.name,
      description: tool.description,
      parameters,
      async run(args, signal) {
        // Models write null for an argument that they mean to leave out.
        const input = tool.input.safeParse(Object.fromEntries(Object.entries(args).filter(([, v]) => v !== null)))
        if (!input.success) fail('invalid_input', fileMessages.badArguments, { reason: z.prettifyError(input.error) })
        return tool.run(input.data, new Confinement(access), signal)
      },
    }
  }
}
