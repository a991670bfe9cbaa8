import { z } from 'zod'
import { DEFAULT_ITERATIONS } from '@/lib/features/models'
import { findAgent } from '@/lib/features/workflows'
import { defineTool } from '@/lib/gate/tool'
import { msg } from '@/lib/shared/i18n'
import { parameterMessages } from '@/lib/shared/messages/subagents'
import { described } from '@/lib/shared/schema'
import { beforeHandover, startRun } from './agent-run'
import { agentTools } from './agent-tools'
import { DEFAULT_SYSTEM_PROMPT, stillRunning } from './converse'
import { answerResult, sections } from './markdown'
import { openTurn, recordTurn } from './record-turn'
import { answerOutput, messageText, modelName, systemPromptField } from './schema'
import { insertSession } from './sessions'

export const runAgent = defineTool({
  name: 'run_agent',
  title: msg('Run a sub-agent', '运行子智能体'),
  description: msg(
    'Hand one task to another model and get its answer. It can read and search the granted files and use your read-only business tools. It sees nothing of this conversation and remembers nothing; for a dialogue, use create_session.',
    '把一项任务交给另一个模型并取得回答。它可以读取、搜索已授权的文件，并使用你的只读业务工具。它看不到当前对话，也不保留记忆；需要多轮对话请用 create_session。',
  ),
  capability: 'subagents',
  permission: ['subagents'],
  onByDefault: false,
  effect: 'write',
  input: z.object({
    prompt: described(messageText, parameterMessages.prompt),
    system_prompt: systemPromptField,
    model: described(modelName, parameterMessages.model),
    max_iterations: described(z.int().min(1).max(100).default(DEFAULT_ITERATIONS), parameterMessages.maxIterations),
    agent: described(z.string().max(100).optional(), parameterMessages.agent),
  }),
  output: answerOutput,
  async run(ctx, { prompt, system_prompt, model, max_iterations, agent }) {
    const persona = agent ? (await findAgent(ctx, agent)).content : undefined
    const systemPrompt = sections(persona, system_prompt) || undefined
    const run = startRun(ctx, async () => ({
      model,
      system: systemPrompt ?? DEFAULT_SYSTEM_PROMPT,
      messages: [{ role: 'user', content: prompt }],
      tools: await agentTools(ctx),
      maxIterations: max_iterations,
    }))
    const turn = await beforeHandover(ctx, run.outcome)
    if (turn) return answerResult('## Agent Result', turn)

    try {
      const session = await insertSession(ctx, { model, systemPrompt })
      ctx.gate.track(recordTurn(ctx, session, await openTurn(session, prompt), run))
      return stillRunning(ctx, session)
    } catch (error) {
      // With no session, nobody could ever collect the answer.
      run.cancel()
      throw error
    }
  },
})
