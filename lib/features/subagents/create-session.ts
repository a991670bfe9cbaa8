import { z } from 'zod'
import { defineTool } from '@/lib/gate/tool'
import { msg } from '@/lib/shared/i18n'
import { parameterMessages, subagentMessages } from '@/lib/shared/messages/subagents'
import { described } from '@/lib/shared/schema'
import { sections } from './markdown'
import { modelName, systemPromptField } from './schema'
import { insertSession } from './sessions'
import { writeTranscript } from './transcript'

export const createSession = defineTool({
  name: 'create_session',
  title: msg('Create a sub-agent session', '创建子智能体会话'),
  description: msg(
    'Start a lasting conversation with another model. Returns the session id for send_message.',
    '与另一个模型开始一段持久的对话，返回供 send_message 使用的会话 ID。',
  ),
  capability: 'subagents',
  permission: ['subagents'],
  onByDefault: false,
  effect: 'write',
  input: z.object({ model: described(modelName, parameterMessages.model), system_prompt: systemPromptField }),
  output: z.object({ session_id: z.string(), model: z.string() }),
  async run(ctx, { model, system_prompt }) {
    const session = await insertSession(ctx, { model, systemPrompt: system_prompt })
    await writeTranscript(ctx, session)
    const facts = `- Session ID: \`${session.id}\`\n- Model: ${session.modelLabel}`
    return {
      text: sections('## Session Created', facts, ctx.t(subagentMessages.useSession)),
      data: { session_id: session.id, model: session.modelLabel },
    }
  },
})
