import { z } from 'zod'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { defineTool } from '@/lib/gate/tool'
import { msg } from '@/lib/shared/i18n'
import { idSchema } from '@/lib/shared/schema'
import { sections } from './markdown'
import { sessionIdField } from './schema'
import { findOwnSession, findVisibleSession, mayDelete, type Session } from './sessions'
import { deleteTranscript } from './transcript'

async function remove(ctx: Context, session: Session): Promise<void> {
  const { id } = session
  await ctx.change({ action: 'sessions.delete', target: id }, (db) => db.agentSession.deleteMany({ where: { id } }))
  await deleteTranscript(ctx, session)
}

export const deleteSession = defineTool({
  name: 'delete_session',
  title: msg('Delete a sub-agent session', '删除子智能体会话'),
  description: msg(
    'Delete a sub-agent session and its transcript for good, stopping any run in it.',
    '永久删除子智能体会话及其记录文件，并停止其中正在进行的运行。',
  ),
  capability: 'subagents',
  permission: ['subagents'],
  onByDefault: false,
  effect: 'write',
  destructive: true,
  input: z.object({ session_id: sessionIdField }),
  output: z.object({ session_id: z.string(), deleted: z.boolean() }),
  async run(ctx, { session_id }) {
    await remove(ctx, await findOwnSession(ctx, session_id))
    return {
      text: sections('## Session Deleted', `Session ID: \`${session_id}\``),
      data: { session_id, deleted: true },
    }
  },
})

export const deleteSessionInConsole = defineOperation({
  name: 'sessions.delete',
  permission: ['subagents', 'settings'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const session = await findVisibleSession(ctx, id)
    await remove(ctx, mayDelete(ctx, session) ? session : notFound())
    return { id }
  },
})
