import { msg } from '@/lib/shared/i18n'
import { knowledgeMessages } from './knowledge'

export const knowledgeConsole = {
  ...knowledgeMessages,
  pageTitle: msg('Knowledge base', '知识库'),
  intro: msg(
    'The questions and answers that AI clients search and agents answer from.',
    'AI 客户端检索、智能体作答所依据的问答。',
  ),
  usage: msg('{entries, number} of {limit, number} entries used.', '已用 {entries, number} / {limit, number} 条。'),
  entries: msg('Entries', '知识'),
  categories: msg('Categories', '分类'),
  searchTest: msg('Search test', '检索测试'),
  missed: msg('Missed queries', '未命中问题'),
  ranking: msg('Ranking', '检索效果'),

  addEntry: msg('Add entry', '新增知识'),
  editEntry: msg('Edit entry', '编辑知识'),
  noEntries: msg('No knowledge yet', '还没有知识'),
  noEntriesHint: msg(
    'Add an entry, or import a spreadsheet or an export from Dify, FastGPT or MaxKB.',
    '新增一条问答，或导入表格以及 Dify、FastGPT、MaxKB 的导出文件。',
  ),
  uncategorized: msg('No category', '未分类'),
  sample: msg('Sample', '示例'),
  samplesActive: msg(
    'These are sample entries. Search stops using them once you add your own.',
    '当前为示例知识，新增自己的知识后检索将不再使用它们。',
  ),
  samplesIgnored: msg(
    'Sample entries are no longer searched, since you have your own.',
    '已有自己的知识，示例知识不再参与检索。',
  ),
  removeSamples: msg('Remove sample entries', '删除示例知识'),
  similarHint: msg(
    'One a line. A few other phrasings improve search more than anything else.',
    '每行一个。补充几种问法，是提升检索效果最有效的办法。',
  ),
  categoryHint: msg('Choose one, or type a new name.', '选择已有分类，或输入新名称。'),
  nearDuplicates: msg('Similar entries already exist', '已有相近的知识'),
  deleteEntries: msg('Delete {count, plural, one {this entry} other {# entries}}?', '删除 {count, number} 条知识？'),
  deleteEntriesLoses: msg(
    'The questions, similar questions and answers are lost for good.',
    '其问题、相似问题和答案将永久删除，无法恢复。',
  ),
  selectEntry: msg('Select “{question}”', '选择「{question}」'),
  selectPage: msg('Select this page', '选择本页'),
  selectAll: msg('Select all {count, number}', '选择全部 {count, number} 条'),
  selected: msg('{count, number} selected', '已选 {count, number} 条'),
  move: msg('Change category', '修改分类'),

  addCategory: msg('Add category', '新增分类'),
  rename: msg('Rename', '重命名'),
  noCategories: msg('No categories yet', '还没有分类'),
  noCategoriesHint: msg(
    'Add one here, type one on an entry, or import a file with a category column.',
    '可在此新增，也可在新增知识时填写，或导入带分类列的文件。',
  ),
  categoriesHint: msg(
    'A key, a role or an agent can be limited to some categories.',
    'Key、角色和智能体都可以限定在部分分类内。',
  ),
  deleteCategory: msg('Delete “{name}”?', '删除「{name}」？'),
  deleteCategoryLoses: msg(
    'Keys, roles and agents that are limited to it get nothing in its place.',
    '限定在该分类的 Key、角色和智能体不会因此获得其他分类。',
  ),

  queryLabel: msg('Ask as a user would', '像用户那样提问'),
  agent: msg('Agent', '智能体'),
  defaultAgent: msg('Default agent', '默认智能体'),
  searchIdle: msg('Type a question to try the search', '输入问题，测试检索效果'),
  searchHint: msg(
    'You see what search_knowledge would return. Scores run from 0 to 1, and 1 is a word-for-word match.',
    '结果与 search_knowledge 一致。得分为 0～1，1 表示与某个问法完全相同。',
  ),
  open: msg('Open', '查看'),
  score: msg('Score', '得分'),
  nothingFound: msg('Nothing relevant was found', '未找到相关知识'),
  nothingFoundHint: msg(
    'Add an entry, or add this wording to one as a similar question.',
    '可新增一条知识，或把这种问法加为已有知识的相似问题。',
  ),
  degraded: msg(
    'The embedding model is unavailable, so these come from keyword search.',
    '向量模型暂不可用，以下为关键词检索结果。',
  ),

  missedHint: msg(
    'Real queries that found nothing, or nothing convincing. Attaching one makes it a similar question of that entry.',
    '没有结果或结果不可靠的真实提问。关联到一条知识后，它会成为该知识的相似问题。',
  ),
  noMisses: msg('No missed queries', '没有未命中的问题'),
  noMissesHint: msg('They appear here as clients and employees ask.', '客户端或员工提问未命中时，会出现在这里。'),
  query: msg('Query', '提问'),
  times: msg('Times', '次数'),
  lastAsked: msg('Last asked', '最近提问'),
  nearest: msg('Closest entry', '最接近的知识'),
  attach: msg('Attach', '关联'),
  attachTo: msg('Attach to “{question}”', '关联到「{question}」'),
  attached: msg('Added as a similar question', '已加为相似问题'),
  find: msg('Find entry', '查找知识'),
  attachElsewhere: msg('Find an entry to attach it to', '查找要关联的知识'),
  answerIt: msg('Write a new entry', '新增为知识'),
  dismiss: msg('Dismiss', '忽略'),

  builtIn: msg('Built-in', '内置检索'),
  embedding: msg('Embeddings', '向量检索'),
  blended: msg('Blended', '混合检索'),
  method: msg('Ranking', '方式'),
  noEmbedding: msg(
    'Search uses the built-in ranking, which needs no model. An embedding model can also match questions that share no words with an entry.',
    '当前使用无需模型的内置检索。添加向量模型后，用词完全不同的提问也能命中。',
  ),
  addModel: msg('Add an embedding model', '添加向量模型'),
  blendNow: msg(
    'Embeddings make up {blend, number, percent} of each score, and the built-in ranking the rest.',
    '得分中向量检索占 {blend, number, percent}，其余来自内置检索。',
  ),
  embedded: msg('{done, number} of {total, number} entries embedded', '已向量化 {done, number} / {total, number} 条'),
  embeddingProblem: msg(
    'Embedding has stopped, and will be tried again within a minute',
    '向量化已暂停，一分钟内会重试',
  ),
  measure: msg('Measure', '测量'),
  measureTitle: msg('Accuracy on your own questions', '用自己的问题测量准确率'),
  measureHint: msg(
    'Each similar question is taken out in turn and searched for. With an embedding model this uses tokens, and sets the blend that ranked best.',
    '依次拿掉每个相似问题，再用它来检索。配置了向量模型时会消耗 Token，并自动采用效果最好的混合比例。',
  ),
  notMeasured: msg('Not measured yet', '尚未测量'),
  top1: msg('Right entry first', '首条命中'),
  top5: msg('In the first five', '前五条命中'),
  measuredOn: msg('{count, number} questions, measured {time}', '共 {count, number} 个问题，测量于 {time}'),
}
