import { z } from 'zod'
import { defineTool } from '@/lib/gate/tool'
import { msg } from '@/lib/shared/i18n'
import { subagentMessages } from '@/lib/shared/messages/subagents'
import { sections, table } from './markdown'
import { ownSessions } from './sessions'

const MOST_LISTED = 100

const session = z.object({
  session_id: z.string(),
  model: z.string(),
  messages: z.number(),
  last_active: z.string(),
  title: z.string(),
})

export const listSessions = defineTool({
  name: 'list_sessions',
  title: msg('List sub-agent sessions', '列出子智能体会话'),
  description: msg(
    'List your sub-agent sessions, most recently active first.',
    '列出你的子智能体会话，最近活跃的在前。',
  ),
  capability: 'subagents',
  permission: ['subagents'],
  onByDefault: true,
  effect: 'read',
  input: z.object({}),
  output: z.object({ sessions: z.array(session), total: z.number() }),
  async run(ctx) {
    const where = { ...ownSessions(ctx), executionId: null }
    const rows = await ctx.db.agentSession.findMany({
      where,
      omit: { systemPrompt: true },
      orderBy: { lastActiveAt: 'desc' },
      take: MOST_LISTED,
    })
    const total = rows.length < MOST_LISTED ? rows.length : await ctx.db.agentSession.count({ where })
    const sessions = rows.map((row) => ({
      session_id: row.id,
      model: row.modelLabel,
      messages: row.messageCount,
      last_active: row.lastActiveAt.toISOString(),
      title: row.title,
    }))
    const cells = sessions.map((one) => [`\`${one.session_id}\``, one.model, one.messages, one.last_active])
    const text = sections(
      '## Active Sessions',
      total > 0 ? table(['Session ID', 'Model', 'Messages', 'Last Active'], cells) : ctx.t(subagentMessages.noSessions),
      `Total: ${total} session(s)`,
      total > MOST_LISTED && ctx.t(subagentMessages.newestSessions, { count: MOST_LISTED }),
    )
    return { text, data: { sessions, total } }
  },
})
