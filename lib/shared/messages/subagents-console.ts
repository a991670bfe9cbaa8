import { msg } from '@/lib/shared/i18n'

export const sessionPage = {
  title: msg('Sub-agent sessions', '子智能体会话'),
  introOwn: msg(
    'Your conversations with sub-agents, and the workflow steps run for you.',
    '你与子智能体的对话，以及为你运行的工作流步骤。',
  ),
  introAll: msg(
    'Everyone’s conversations with sub-agents, and the workflow steps that the server ran.',
    '所有人与子智能体的对话，以及由服务端运行的工作流步骤。',
  ),
  none: msg('No sessions yet', '还没有会话'),
  noneHint: msg(
    'One appears when an AI client calls create_session, or when the server runs a workflow step.',
    'AI 客户端调用 create_session，或服务端运行工作流步骤后，会话将显示在这里。',
  ),
  session: msg('Session', '会话'),
  sessionId: msg('Session ID', '会话 ID'),
  untitled: msg('No messages yet', '暂无消息'),
  kind: msg('Kind', '类型'),
  kinds: { conversation: msg('Conversation', '对话'), step: msg('Workflow step', '工作流步骤') },
  execution: msg('Execution', '执行记录'),
  owner: msg('Started by', '发起者'),
  model: msg('Model', '模型'),
  messages: msg('Messages', '消息数'),
  tokens: msg('Tokens', '用量'),
  tokensInOut: msg(
    '{input, number} tokens in, {output, number} out',
    '输入 {input, number} Token，输出 {output, number} Token',
  ),
  cost: msg('Cost', '费用'),
  lastActive: msg('Last active', '最近活跃'),
  transcript: msg('Download transcript', '下载记录'),
  deleteTitle: msg('Delete this session?', '删除此会话？'),
  deleteLoses: msg(
    'Its messages and its transcript file are lost for good, and a run in it stops.',
    '其中的消息与记录文件将永久删除，正在进行的运行会停止。',
  ),
  systemPrompt: msg('System prompt', '系统提示词'),
  earlier: msg('Show earlier messages', '显示更早的消息'),
  caller: msg('Caller', '调用方'),
  agent: msg('Agent', '智能体'),
  showAll: msg('Show all', '展开全部'),
  arguments: msg('Arguments', '参数'),
  result: msg('Result', '结果'),
  callFailed: msg('Failed', '失败'),
  working: msg('The agent is working…', '智能体正在运行…'),
}
