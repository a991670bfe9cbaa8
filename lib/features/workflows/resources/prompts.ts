import type { GetPromptResult, Prompt } from '@modelcontextprotocol/server'
import { libraryOf } from '@/lib/features/workflows/library/load-library'
import type { Context } from '@/lib/gate/context'
import { promptMessages as m } from '@/lib/shared/messages/workflows'

export async function listPrompts(ctx: Context): Promise<Prompt[]> {
  const task = { name: 'task', description: ctx.t(m.task), required: false }
  return (await libraryOf(ctx))
    .usable('workflow')
    .map(({ name, title, description }) => ({ name, title, description, arguments: [task] }))
}

/** A prompt starts nothing itself: the model does that with a tool call, which passes the gate. */
export async function getPrompt(
  ctx: Context,
  name: string,
  { task }: Record<string, string>,
): Promise<GetPromptResult> {
  const { description } = (await libraryOf(ctx)).require('workflow', name)
  const prefix = ctx.caller.policy.dottedNames ? 'workflow.' : 'workflow_'
  const parts = [
    ctx.t(m.start, { workflow: name, start: `${prefix}start`, next: `${prefix}next_step` }),
    ...(task?.trim() ? [ctx.t(m.withTask), task] : [ctx.t(m.askForTask)]),
  ]
  return { description, messages: [{ role: 'user', content: { type: 'text', text: parts.join('\n\n') } }] }
}
