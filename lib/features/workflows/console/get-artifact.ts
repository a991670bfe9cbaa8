import { z } from 'zod'
import type { Rows } from '@/lib/core/db'
import { viewedExecution, viewers } from '@/lib/features/workflows/store/access'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { idSchema } from '@/lib/shared/schema'

export async function viewedArtifact(ctx: Context, id: string): Promise<Rows.WorkflowArtifact> {
  const artifact = (await ctx.db.workflowArtifact.findFirst({ where: { id } })) ?? notFound()
  await viewedExecution(ctx, artifact.executionId)
  return artifact
}

export const getArtifact = defineOperation({
  name: 'workflows.artifact',
  permission: viewers,
  effect: 'read',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { name, title, step, attempt, contentType, sizeBytes, metadata, content } = await viewedArtifact(ctx, id)
    return { name, title, step, attempt, contentType, sizeBytes, content, metadata: JSON.parse(metadata) as object }
  },
})
