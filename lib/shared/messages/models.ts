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
  budgetSpent: msg('The token budget is spent.', 'token 预算已用完。'),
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
  emptyReply: msg('The model gave an empty reply.', '模型返回了空回复。'),
  outOfIterations: msg(
    'Reached the limit of {count, plural, one {# iteration} other {# iterations}}, so the answer may be incomplete.',
    '已达到 {count} 轮的上限，回答可能不完整。',
  ),
}
