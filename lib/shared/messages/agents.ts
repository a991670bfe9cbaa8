import { msg } from '@/lib/shared/i18n'

export const agentMessages = {
  defaultName: msg('Assistant', '默认智能体'),
  agentUnavailable: msg('The agent does not exist or is disabled', '智能体不存在或已停用'),
  noAgents: msg('The company has not enabled any agent', '企业尚未启用任何智能体'),
  nameTaken: msg('There is already an agent "{name}"', '智能体「{name}」已存在'),
  tooManyAgents: msg('A company can have at most {limit} agents', '智能体最多 {limit} 个'),
  agentField: msg("An agent's id or name. Leave it out for the default agent.", '智能体的 ID 或名称，缺省为默认智能体'),

  searchTitle: msg('Search knowledge', '知识检索'),
  searchDescription: msg(
    "Searches the company's knowledge base and returns the matching questions and answers as written, best first. No model writes an answer.",
    '按问题检索企业知识库，按相关度返回命中的问答原文，不调用大模型生成回答。',
  ),
  queryField: msg('A question or some keywords', '问题或关键词'),
  topKField: msg('The most entries to return', '最多返回的条数'),
  categoryField: msg('Search only the category with this name', '只检索该名称的分类'),
  questionPrefix: msg('Q: ', '问：'),
  answerPrefix: msg('A: ', '答：'),
  nothingFound: msg('No relevant knowledge found', '未找到相关知识'),
  sampleNotice: msg("(Sample data, not the company's own knowledge.)", '（以上为示例数据，并非企业的真实知识）'),
  degradedNotice: msg(
    '(Semantic search is unavailable, so these come from keyword search.)',
    '（语义检索暂不可用，以上为关键词检索结果）',
  ),

  askTitle: msg('Ask an agent', '智能体问答'),
  askDescription: msg(
    "Asks one of the company's agents, which answers from the knowledge base and names its sources. Pass the session_id of an answer to follow up on it.",
    '向企业智能体提问，它依据知识库作答并给出来源。传入上次返回的 session_id 可延续多轮对话。',
  ),
  messageField: msg('What to ask', '要问的内容'),
  sessionField: msg(
    'From an earlier answer, to go on with that conversation',
    '此前回答返回的 session_id，用于延续对话',
  ),
  noSuchSession: msg(
    'There is no such conversation. Leave session_id out to start one.',
    '会话不存在；不传 session_id 即可开始新会话',
  ),
  otherAgentsSession: msg(
    'This conversation is with another agent. Leave out agent_id to go on with it, or session_id to start one.',
    '该会话属于另一个智能体；不传 agent_id 可继续该会话，不传 session_id 可开始新会话',
  ),
  sources: msg('Sources: ', '来源：'),
  quoted: msg(
    'No model is set up, so this is the closest entry in the knowledge base, as written.',
    '尚未配置模型，以下为知识库中最相关的一条原文。',
  ),
  doesNotKnow: msg("I don't know: the knowledge base has nothing on this.", '抱歉，我不知道：知识库中没有相关内容。'),
  outOfTokens: msg(
    "This month's model tokens are used up, so I cannot answer. Ask an admin to raise the plan.",
    '本月套餐 Token 已用尽，暂时无法回答，请联系管理员。',
  ),
}
