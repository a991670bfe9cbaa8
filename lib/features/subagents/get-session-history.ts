import { z } from 'zod'
import type { ChatMessage } from '@/lib/features/models/schema'
import type { Context } from '@/lib/gate/context'
import { defineTool } from '@/lib/gate/tool'
import { msg } from '@/lib/shared/i18n'
import { parameterMessages, subagentMessages } from '@/lib/shared/messages/subagents'
import { described } from '@/lib/shared/schema'
import { messageMarkdown, noticeLines, sections, shorten } from './markdown'
import { type SessionTurn, sessionIdField } from './schema'
import { findOwnSession } from './sessions'
import { remarksOn } from './transcript'
import { eachTurn } from './turns'

// Clients refuse tool results much larger than this.
const PAGE_CHARACTERS = 40_000
const RESULT_CHARACTERS = 1000

const shownMessage = z.object({
  role: z.enum(['user', 'assistant', 'tool']),
  content: z.string(),
  name: z.string().optional(),
  tool_calls: z.array(z.object({ name: z.string(), arguments: z.string() })).optional(),
  notices: z.array(z.string()).optional(),
})

function show(message: ChatMessage, notices: string[]): { text: string; data: z.infer<typeof shownMessage> } {
  const content = message.role === 'tool' ? shorten(message.content, RESULT_CHARACTERS) : message.content
  const calls = message.role === 'assistant' ? message.toolCalls : undefined
  return {
    text: sections(messageMarkdown({ ...message, content }), noticeLines(notices)),
    data: {
      role: message.role,
      content,
      name: message.role === 'tool' ? message.name : undefined,
      tool_calls: calls?.map((call) => ({ name: call.name, arguments: call.arguments })),
      notices: notices.length > 0 ? notices : undefined,
    },
  }
}

/** One page from `offset` on or, without one, the last page: that is where a long run's outcome is. */
async function readPage(ctx: Context, turns: AsyncIterable<SessionTurn>, offset: number | undefined) {
  const page: ReturnType<typeof show>[] = []
  let first = offset ?? 0
  let total = 0
  let size = 0
  let status: SessionTurn['status'] = 'done'
  for await (const turn of turns) {
    status = turn.status
    for (const message of turn.messages) {
      if (total++ < first || (offset !== undefined && size >= PAGE_CHARACTERS)) continue
      const shown = show(message, message === turn.messages.at(-1) ? remarksOn(ctx, turn) : [])
      page.push(shown)
      size += shown.text.length
      while (offset === undefined && size > PAGE_CHARACTERS && page.length > 1) {
        size -= page.shift()?.text.length ?? 0
        first++
      }
    }
  }
  return { page, first, total, status }
}

export const getSessionHistory = defineTool({
  name: 'get_session_history',
  title: msg('Read a sub-agent session', '查看子智能体会话'),
  description: msg(
    'Read the messages of a sub-agent session, with the outcome of a run that was still going. Long sessions come in pages.',
    '查看子智能体会话的消息，包括此前仍在运行的任务的结果。较长的会话分页返回。',
  ),
  capability: 'subagents',
  permission: ['subagents'],
  onByDefault: true,
  effect: 'read',
  input: z.object({
    session_id: sessionIdField,
    offset: described(z.int().min(0).optional(), parameterMessages.offset),
  }),
  output: z.object({
    session_id: z.string(),
    status: z.enum(['running', 'done', 'failed']),
    system_prompt: z.string().optional(),
    messages: z.array(shownMessage),
    offset: z.number(),
    next_offset: z.number().optional(),
    total: z.number(),
  }),
  async run(ctx, { session_id, offset }) {
    const session = await findOwnSession(ctx, session_id)
    const { page, first, total, status } = await readPage(ctx, eachTurn(ctx, session), offset)
    const next = first + page.length < total ? first + page.length : undefined
    const system = first === 0 && session.systemPrompt ? shorten(session.systemPrompt, RESULT_CHARACTERS) : undefined
    const text = sections(
      '## Session History',
      `- Session ID: \`${session_id}\`\n- Model: ${session.modelLabel}\n- Status: ${status}\n- Messages: ${total}`,
      system && sections('### System', system),
      total === 0 && ctx.t(subagentMessages.noMessages),
      offset === undefined && first > 0 && ctx.t(subagentMessages.earlierMessages),
      ...page.map(({ text }) => text),
      next !== undefined && ctx.t(subagentMessages.moreMessages, { offset: String(next) }),
    )
    const messages = page.map(({ data }) => data)
    return {
      text,
      data: { session_id, status, system_prompt: system, messages, offset: first, next_offset: next, total },
    }
  },
})
