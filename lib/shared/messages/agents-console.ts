import { msg } from '@/lib/shared/i18n'

export const agentsConsole = {
  title: msg('Agents', '智能体'),
  intro: msg(
    'An agent answers ask_agent, the chat API and the console chat from the knowledge that it may read.',
    '智能体依据其可读的知识，回答 ask_agent、对话 API 和控制台对话中的提问。',
  ),
  add: msg('Add agent', '新增智能体'),
  edit: msg('Edit agent', '编辑智能体'),
  none: msg('No agents', '还没有智能体'),
  noneHint: msg('Without one, ask_agent and the chat cannot answer.', '没有智能体时，ask_agent 和对话无法作答。'),
  noModel: msg(
    'No chat model is set up, so agents quote the closest entry instead of writing an answer.',
    '尚未配置对话模型，智能体会直接引用最相关的一条知识，而不是生成回答。',
  ),
  addModel: msg('Add a model', '添加模型'),
  instructions: msg('Instructions', '指令'),
  instructionsHint: msg(
    'Its role, tone and limits. It is already told to keep to the knowledge base.',
    '角色、语气和边界。系统已要求它只依据知识库作答。',
  ),
  model: msg('Model', '模型'),
  defaultModel: msg('Default model', '默认模型'),
  reads: msg('Knowledge', '可读知识'),
  everyCategory: msg('Every category', '全部分类'),
  everyCategoryHint: msg(
    'A caller still sees only what their own key and role allow.',
    '调用方仍只能看到其 Key 与角色允许的内容。',
  ),
  categories: msg('Categories', '分类'),
  enabled: msg('Enabled', '启用'),
  disabled: msg('Disabled', '已停用'),
  isDefault: msg('Default', '默认'),
  isDefaultHint: msg(
    'Used when a call names no agent, by search_knowledge too.',
    '调用未指定智能体时使用，search_knowledge 同样如此。',
  ),
  deleteTitle: msg('Delete “{name}”?', '删除「{name}」？'),
  deleteLoses: msg(
    'Everyone’s conversations with it are deleted too, and calls that name it will fail.',
    '所有人与它的对话将一并删除，指定它的调用会失败。',
  ),

  chat: msg('Chat', '对话'),
  chatIntro: msg(
    'Ask about anything in the company’s knowledge base. Auditors can read your chats in the call records.',
    '就企业知识库中的内容提问。提问与回答会写入调用记录，审计人员可见。',
  ),
  newChat: msg('New chat', '新对话'),
  history: msg('Your conversations', '我的对话'),
  agent: msg('Agent', '智能体'),
  you: msg('You', '我'),
  message: msg('Message', '消息'),
  placeholder: msg('Ask a question', '输入你的问题'),
  keysHint: msg('Enter sends; Shift+Enter starts a new line', 'Enter 发送，Shift+Enter 换行'),
  send: msg('Send', '发送'),
  start: msg('What would you like to know?', '想了解什么？'),
  startHint: msg('Answers name the entries that they drew on.', '回答会注明参考了哪些知识。'),
  sources: msg('Sources', '来源'),
  deleteChat: msg('Delete conversation', '删除对话'),
  deleteChatLoses: msg(
    'Its messages are lost for good. Call records are kept.',
    '其中的消息将永久删除，调用记录仍会保留。',
  ),
}
