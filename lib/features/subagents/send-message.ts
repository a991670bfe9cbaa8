import { z } from 'zod'
import { defineTool } from '@/lib/gate/tool'
import { fail } from '@/lib/shared/errors'
import { msg } from '@/lib/shared/i18n'
import { parameterMessages, subagentMessages } from '@/lib/shared/messages/subagents'
import { described } from '@/lib/shared/schema'
import { beforeHandover } from './agent-run'
import { agentTools } from './agent-tools'
import { converse, stillRunning } from './converse'
import { answerResult, sections } from './markdown'
import { answerOutput, messageText, modelName, sessionIdField } from './schema'
import { findOwnSession } from './sessions'

export const sendMessage = defineTool({
  name: 'send_message',
  title: msg('Message a sub-agent', '向子智能体发送消息'),
  description: msg(
    'Send a message to a sub-agent session and get the reply. The agent remembers earlier messages and tool results. A session takes one message at a time.',
    '向子智能体会话发送消息并取得回复。智能体记得此前的消息与工具结果。每个会话同一时间只处理一条消息。',
  ),
  capability: 'subagents',
  permission: ['subagents'],
  onByDefault: false,
  effect: 'write',
  input: z.object({
    session_id: sessionIdField,
    message: described(messageText, parameterMessages.message),
    enable_tools: described(z.boolean().default(true), parameterMessages.enableTools),
    tools: described(z.array(z.string().max(100)).max(100).optional(), parameterMessages.tools),
    model: described(modelName, parameterMessages.messageModel),
  }),
  output: answerOutput,
  async run(ctx, { session_id, message, enable_tools, tools: names, model }) {
    const session = await findOwnSession(ctx, session_id)
    if (session.executionId) fail('conflict', subagentMessages.stepSession)
    const tools = enable_tools ? await agentTools(ctx, names) : []
    const turn = await beforeHandover(ctx, converse(ctx, session, message, { model, tools }))
    if (!turn) return stillRunning(ctx, session)
    const { text, data } = answerResult('## Response', turn)
    return {
      text: sections(text, `Messages in session: ${turn.messageCount}`),
      data: { ...data, session_id, message_count: turn.messageCount },
    }
  },
})
