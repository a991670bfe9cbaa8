import { msg } from '@/lib/shared/i18n'

export const modelMessages = {
  badVariable: msg('{variable} is not valid: {reason}', '环境变量 {variable} 无效：{reason}'),
  noneConfigured: msg(
    'No model is configured. Add one in the console under Models, or set SUBAGENT_API_KEY and SUBAGENT_MODEL.',
    '尚未配置模型。请在控制台的“模型”页添加，或设置 SUBAGENT_API_KEY 与 SUBAGENT_MODEL。',
  ),
  unknownModel: msg('Unknown model "{name}". Known models: {known}', '未知模型“{name}”。可用模型：{known}'),
  missingKey: msg(
    'Model "{name}" has no API key. A key is only sent to the endpoint it was given for, so give this model its own.',
    '模型“{name}”没有 API 密钥。密钥只会发往为其配置的地址，请为该模型单独设置密钥。',
  ),
  refused: msg('Model "{name}" answered HTTP {status}: {detail}', '模型“{name}”返回 HTTP {status}：{detail}'),
  unreachable: msg('Model "{name}" gave no complete reply: {detail}', '模型“{name}”未返回完整回复：{detail}'),
  tooLong: msg(
    'The message does not fit the context of model "{name}". Send less at once, or choose a larger model.',
    '消息超出模型“{name}”的上下文长度。请减少内容，或改用上下文更大的模型。',
  ),
  bothFailed: msg('{first} The fallback failed too. {second}', '{first} 备用模型同样失败。{second}'),
  outOfTokens: msg("This month's model tokens are used up.", '本月的模型 Token 额度已用尽。'),
  needsSubagents: msg(
    'Running steps on the server needs the right to use run_agent: the sub-agents capability, with that tool switched on.',
    '在服务端运行步骤需要 run_agent 的使用权：须具备“子智能体”能力并开启该工具。',
  ),
  reservedName: msg('_default is reserved', '_default 为保留名称'),
  malformedKey: msg('a key has no spaces or non-ASCII characters', '密钥不能包含空格或非 ASCII 字符'),
  extraBodyTooLong: msg('at most 10,000 characters', '不能超过 10,000 个字符'),
  nameTaken: msg('There is already a model called "{name}".', '已存在名为“{name}”的模型。'),
  badFallback: msg(
    'The fallback must be another chat model; "{name}" is not.',
    '备用模型须为另一个对话模型，“{name}”不是。',
  ),
  plainBaseUrl: msg(
    'Give the base URL without a user name, password or query. The key has its own field.',
    '接口地址不能包含用户名、密码或查询参数，密钥请填在单独的一栏。',
  ),
  embeddingProvider: msg('Embedding models need an OpenAI-compatible endpoint.', '向量模型须使用 OpenAI 兼容接口。'),
  usedFallback: msg('{reason} The fallback model "{name}" answered.', '{reason} 已改由备用模型“{name}”回答。'),
  withoutTools: msg(
    'Model "{name}" does not support tools, so it answered without them.',
    '模型“{name}”不支持工具调用，本次回答未使用工具。',
  ),
  trimmed: msg(
    'Some earlier messages or tool results were left out to fit the context of the model.',
    '为适应模型的上下文长度，已省略部分较早的消息或工具结果。',
  ),
  cutOff: msg('The reply was cut off at the output limit of the model.', '回复达到模型的输出上限，已被截断。'),
  cutToBudget: msg('The reply was cut off to stay within the token budget.', '为了不超出 token 预算，回复已被截断。'),
  emptyReply: msg('The model gave an empty reply.', '模型返回了空回复。'),
  outOfIterations: msg(
    'Reached the limit of {count, plural, one {# iteration} other {# iterations}}, so the answer may be incomplete.',
    '已达到 {count} 轮的上限，回答可能不完整。',
  ),
}
