import { z } from 'zod'
import { readResourceAt } from '@/lib/features/workflows/resources/resources'
import { defineTool } from '@/lib/gate/tool'
import { parameterTexts as texts, toolTexts } from '@/lib/shared/messages/workflows-tools'
import { described } from '@/lib/shared/schema'
import { workflowTool } from './reply'

export const readResource = defineTool({
  ...workflowTool,
  ...toolTexts.read,
  name: 'workflow_read',
  onByDefault: true,
  effect: 'read',
  input: z.object({ uri: described(z.string().trim().min(1).max(4000), texts.uri) }),
  output: z.looseObject({}),
  async run(ctx, { uri }) {
    const resource = await readResourceAt(ctx, uri)
    // Structured content must be an object.
    return { text: JSON.stringify(resource), data: Array.isArray(resource) ? { items: resource } : { ...resource } }
  },
})
