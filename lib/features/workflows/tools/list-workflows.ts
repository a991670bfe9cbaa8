import { z } from 'zod'
import { describeProblems } from '@/lib/features/workflows/definitions/problems'
import { libraryOf } from '@/lib/features/workflows/library/load-library'
import { rankWorkflows } from '@/lib/features/workflows/library/search-library'
import { listOwnExecutions } from '@/lib/features/workflows/resources/execution-resources'
import { openStates } from '@/lib/features/workflows/schema'
import { defineTool } from '@/lib/gate/tool'
import { parameterTexts as texts, toolTexts } from '@/lib/shared/messages/workflows-tools'
import { described } from '@/lib/shared/schema'
import { asJson, workflowTool } from './reply'

const OPEN_EXECUTIONS = 20

export const listWorkflows = defineTool({
  ...workflowTool,
  ...toolTexts.list,
  name: 'workflow_list',
  onByDefault: true,
  effect: 'read',
  input: z.object({ query: described(z.string().max(2000).default(''), texts.query) }),
  output: z.object({
    workflows: z.array(z.looseObject({ name: z.string(), description: z.string(), phases: z.array(z.string()) })),
    matched: z.boolean().optional(),
    executions: z.array(z.looseObject({ execution_id: z.string(), workflow_name: z.string() })),
    problems: z.array(z.string()).optional(),
  }),
  async run(ctx, { query }) {
    const library = await libraryOf(ctx)
    const all = library.usable('workflow')
    const fitting = rankWorkflows(all, query)
    const { problems } = library
    return asJson({
      // A model chooses better from the whole list than from none.
      workflows: (fitting.length > 0 ? fitting : all).map(({ name, title, description, tags, complexity, phases }) => ({
        ...{ name, title, description, tags, complexity },
        phases: phases.map(({ phase }) => phase),
      })),
      matched: query ? fitting.length > 0 : undefined,
      executions: await listOwnExecutions(ctx, OPEN_EXECUTIONS, openStates),
      problems: problems.length > 0 ? ctx.t(describeProblems(problems)).split('\n') : undefined,
    })
  },
})
