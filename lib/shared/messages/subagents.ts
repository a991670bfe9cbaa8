import { msg } from '@/lib/shared/i18n'

export const subagentMessages = {
  unknownSession: msg(
    'There is no session "{id}". list_sessions shows yours.',
    '会话“{id}”不存在。可用 list_sessions 查看你的会话。',
  ),
  busy: msg(
    'This session is still answering an earlier message. get_session_history shows when it is done.',
    '该会话仍在回答上一条消息。可用 get_session_history 查看是否完成。',
  ),
  stepSession: msg(
    'This session records a workflow step and takes no more messages.',
    '该会话是工作流步骤的记录，不能继续发送消息。',
  ),
  unknownTool: msg(
    'The sub-agent has no tool "{name}". It has: {known}',
    '子智能体没有工具“{name}”。可用工具：{known}',
  ),
  grantWithdrawn: msg('File access has been withdrawn.', '文件访问权限已被收回。'),
  cancelled: msg('The run was cancelled.', '运行已取消。'),
  interrupted: msg('The process stopped before this message was answered.', '进程在回答这条消息之前已停止。'),
  stillRunning: msg(
    'The agent is still working. Call get_session_history with session_id "{id}" for the outcome; do not send the message again.',
    '智能体仍在运行。请以 session_id “{id}” 调用 get_session_history 获取结果，不要重复发送。',
  ),
  running: msg('Still running.', '仍在运行。'),
  failed: msg('Failed: {reason}', '失败：{reason}'),
  noMessages: msg('No messages yet.', '暂无消息。'),
  noSessions: msg('No sessions. create_session starts one.', '暂无会话。可用 create_session 创建。'),
  newestSessions: msg('The {count} most recently active are listed.', '仅列出最近活跃的 {count} 个。'),
  moreMessages: msg('There is more: call again with offset {offset}.', '还有更多消息：请以 offset {offset} 再次调用。'),
  earlierMessages: msg(
    'Earlier messages are left out: start at offset 0.',
    '已省略较早的消息：可从 offset 0 开始读取。',
  ),
  chooseModel: msg(
    'Use the `model` parameter in `run_agent` to select a model by name.',
    '在 `run_agent` 中用 `model` 参数按名称选择模型。',
  ),
  useSession: msg('Use `send_message` with this session id.', '请在 `send_message` 中使用此会话 ID。'),
  calling: msg('Calling {tools}', '正在调用 {tools}'),
  waiting: msg('Waiting for the model', '正在等待模型回复'),
}

export const parameterMessages = {
  prompt: msg('The task, with everything that the agent needs to know', '任务内容，须包含智能体所需的全部信息'),
  systemPrompt: msg('Standing instructions for the agent', '给智能体的系统提示词'),
  model: msg('A name from list_models. Default: _default', 'list_models 中的模型名称，默认为 _default'),
  messageModel: msg("Answers this message in place of the session's model", '仅本条消息改用的模型'),
  maxIterations: msg('The most requests to the model', '请求模型的次数上限'),
  agent: msg('A workflow agent to act as, such as reviewer', '要扮演的工作流智能体，如 reviewer'),
  sessionId: msg('From create_session or list_sessions', '来自 create_session 或 list_sessions'),
  message: msg('The message', '消息内容'),
  enableTools: msg('Whether the agent may use tools', '是否允许智能体使用工具'),
  tools: msg('Only these tools, such as read_file and grep', '仅允许这些工具，如 read_file、grep'),
  offset: msg(
    'Messages to skip from the start. Default: the newest messages',
    '从开头跳过的消息数，默认返回最新的消息',
  ),
}
