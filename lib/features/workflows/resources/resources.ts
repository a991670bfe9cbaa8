import { unescape as decodeLeniently } from 'node:querystring'
import type { Resource, ResourceTemplateType } from '@modelcontextprotocol/server'
import { z } from 'zod'
import { MAX_DOCUMENT_ID } from '@/lib/core/full-text'
import { libraryOf } from '@/lib/features/workflows/library/load-library'
import { type DefinitionKind, eventTypes } from '@/lib/features/workflows/schema'
import { ownScope } from '@/lib/features/workflows/store/access'
import { searchEverything } from '@/lib/features/workflows/store/search'
import { URI_ROOT, uriOf } from '@/lib/features/workflows/uris'
import type { Context } from '@/lib/gate/context'
import { parseInput } from '@/lib/gate/input'
import { fail } from '@/lib/shared/errors'
import type { Message } from '@/lib/shared/i18n'
import { workflowMessages as m } from '@/lib/shared/messages/workflows'
import { resourceTexts as texts } from '@/lib/shared/messages/workflows-tools'
import * as runs from './execution-resources'

const MAX_ROWS = 1000

const requestSchema = z.object({
  path: z.array(z.string()),
  event_type: z.enum(eventTypes).optional(),
  limit: z.coerce.number().int().min(1).optional(),
  offset: z.coerce.number().int().min(0).optional(),
  before: z.coerce.number().int().min(1).max(MAX_DOCUMENT_ID).optional(),
  q: z.string().default(''),
})
type Query = z.output<typeof requestSchema>
type Reader = (ctx: Context, query: Query, first: string, second: string) => Promise<object>

const rows = ({ limit = 100 }: Query): number => Math.min(limit, MAX_ROWS)

const listOf =
  (kind: DefinitionKind): Reader =>
  async (ctx) =>
    (await libraryOf(ctx)).usable(kind).map(({ content: _, ...fields }) => fields)
const oneOf =
  (kind: DefinitionKind): Reader =>
  async (ctx, _, name) =>
    (await libraryOf(ctx)).require(kind, name)

const definitionPaths = { workflow: 'workflow_details', agent: 'agents', rule: 'rules' }

async function search(ctx: Context, { q, before }: Query): Promise<object> {
  const { definitions, hits, next } = await searchEverything(ctx, ownScope(ctx), q, before)
  return {
    hits: [
      ...definitions.map((hit) => ({ ...hit, uri: uriOf(definitionPaths[hit.kind], hit.name) })),
      ...hits.map(({ id, kind, name, handle, workflow, step, snippet }) => ({
        ...{ kind, name, snippet, execution_id: handle, workflow_name: workflow, step_name: step },
        uri: kind === 'artifact' ? uriOf('artifact', id) : uriOf('step_history', handle),
      })),
    ],
    next_uri: next && `${uriOf('search')}?${new URLSearchParams({ q, before: String(next) })}`,
  }
}

const readTelemetry: Reader = (ctx, query, id) => runs.telemetry(ctx, id, query.event_type, rows(query))

const resources: [template: string, description: Message, read: Reader][] = [
  ['available_workflows', texts.workflows, listOf('workflow')],
  ['agents', texts.agents, listOf('agent')],
  ['rules', texts.rules, listOf('rule')],
  ['executions', texts.executions, (ctx, query) => runs.listOwnExecutions(ctx, rows(query))],
  ['telemetry', texts.telemetry, readTelemetry],
  ['workflow_details/{workflowName}', texts.workflow, oneOf('workflow')],
  ['current_step/{executionId}', texts.currentStep, (ctx, _, id) => runs.currentStep(ctx, id)],
  ['workflow_status/{executionId}', texts.status, (ctx, _, id) => runs.workflowStatus(ctx, id)],
  ['step_history/{executionId}', texts.history, (ctx, _, id) => runs.stepHistory(ctx, id)],
  ['workflow_artifacts/{executionId}', texts.artifacts, (ctx, _, id) => runs.workflowArtifacts(ctx, id)],
  [
    'workflow_artifacts/{executionId}/{stepName}',
    texts.stepArtifacts,
    (ctx, _, id, step) => runs.workflowArtifacts(ctx, id, step),
  ],
  ['artifact/{id}', texts.artifact, (ctx, { offset, limit }, id) => runs.artifact(ctx, id, offset, limit)],
  ['telemetry{?event_type,limit}', texts.telemetry, readTelemetry],
  ['telemetry/{executionId}', texts.executionTelemetry, readTelemetry],
  ['agents/{name}', texts.agent, oneOf('agent')],
  ['rules/{name}', texts.rule, oneOf('rule')],
  ['search{?q}', texts.search, search],
]

const segmentsOf = (template: string): string[] => template.replace(/\{\?.*/, '').split('/')

const listed = ({ t }: Context, withParameters: boolean) =>
  resources
    .filter(([template]) => template.includes('{') === withParameters)
    .map(([template, text]) => ({
      uri: URI_ROOT + template,
      name: template,
      description: t(text),
      mimeType: 'application/json',
    }))

export const listResources = async (ctx: Context): Promise<Resource[]> => listed(ctx, false)

export const listTemplates = async (ctx: Context): Promise<ResourceTemplateType[]> =>
  listed(ctx, true).map(({ uri, ...rest }) => ({ uriTemplate: uri, ...rest }))

/** The path alone is taken too, since models often leave the scheme out. */
export async function readResourceAt(ctx: Context, uri: string): Promise<object> {
  const [, path = '', search] =
    /^([^?]*)\??(.*)$/s.exec(uri.startsWith(URI_ROOT) ? uri.slice(URI_ROOT.length) : uri) ?? []
  const given = Object.fromEntries([...new URLSearchParams(search)].filter(([, value]) => value))
  const query = parseInput(
    requestSchema,
    {
      ...given,
      path: path
        .split('/')
        .filter(Boolean)
        .map((part) => decodeLeniently(part)),
    },
    ctx.locale,
  )
  const [name, ...parameters] = query.path
  const found = resources.find(
    ([template]) => segmentsOf(template)[0] === name && segmentsOf(template).length === query.path.length,
  )
  if (!found)
    fail('not_found', m.unknownResource, {
      uri: uri.slice(0, 200),
      known: resources.map(([template]) => template).join(', '),
    })
  return found[2](ctx, query, ...(parameters as [string, string]))
}
