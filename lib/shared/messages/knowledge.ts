import { msg } from '@/lib/shared/i18n'

export const knowledgeMessages = {
  title: msg('Knowledge', '知识库'),
  question: msg('Question', '问题'),
  answer: msg('Answer', '答案'),
  similar: msg('Similar questions', '相似问题'),
  category: msg('Category', '分类'),
  exampleQuestion: msg('How do I get an invoice?', '如何开具发票？'),
  exampleAnswer: msg('Send your order number to the finance team.', '把订单号发给财务部即可。'),
  exampleSimilar: msg('Can I have a receipt?\nWhere is my invoice?', '可以开票吗？\n发票在哪里申请？'),
  exampleCategory: msg('Billing', '财务'),

  createTitle: msg('Add knowledge', '新增知识'),
  createDescription: msg(
    "Adds one question and its answer to the company's knowledge base. Search first, so as not to add what is there.",
    '向企业知识库新增一条问答。请先检索，避免重复新增。',
  ),
  questionField: msg('The question, as someone would ask it', '问题，按用户的问法书写'),
  answerField: msg('The full answer', '完整的答案'),
  categoryField: msg('The name of an existing category', '已有分类的名称'),
  similarField: msg(
    'Other ways to ask the same thing. They improve search the most.',
    '同一问题的其他问法，最能提升检索效果',
  ),
  created: msg('Added: {question}', '已新增知识：{question}'),
  alreadyThere: msg(
    'Already in the knowledge base, so not added again: {question}',
    '该知识已存在，未重复新增：{question}',
  ),
  createTimedOut: msg(
    'Timed out with the result unconfirmed. Check with search_knowledge whether it was added; do not simply retry.',
    '处理超时，结果未确认；请先用 search_knowledge 核实是否已新增，不要直接重试',
  ),

  questionTaken: msg(
    'Another entry already has this question. Edit that one in the console, or word this one differently.',
    '已有相同问题的知识；请在控制台修改该条，或换一种问法',
  ),
  overLimit: msg(
    "The plan's limit of {limit, number} knowledge entries would be passed: there is room for {room, number} more",
    '知识条数达套餐上限（{limit, number} 条），还可新增 {room, number} 条',
  ),
  noSuchCategory: msg(
    'There is no category "{name}". Categories: {names}',
    '分类不存在：「{name}」。可用分类：{names}',
  ),
  categoryNotWritable: msg(
    'The category "{name}" does not exist, or you may not write to it. Categories: {names}',
    '分类「{name}」不存在，或你没有该分类的写入权限。可用分类：{names}',
  ),
  categoryNeeded: msg('Name a category that you may write to: {names}', '请指定你有写入权限的分类：{names}'),
  none: msg('none', '无'),
  entryNotWritable: msg('You may not change entries of this category', '你没有该分类的写入权限'),
  needsEveryCategory: msg('This needs access to every knowledge category', '此操作需要全部知识分类的权限'),
  categoryTaken: msg('There is already a category "{name}"', '分类「{name}」已存在'),
  tooManyCategories: msg('A company can have at most {limit, number} categories', '分类最多 {limit, number} 个'),
  categoryInUse: msg(
    'This category still has {count, plural, one {# entry} other {# entries}}. Move or delete them first.',
    '该分类下还有 {count, number} 条知识，请先移动或删除',
  ),
  tooManySimilar: msg('An entry can have at most {limit} similar questions', '每条知识最多 {limit} 个相似问题'),
  editedMeanwhile: msg(
    'Someone changed this entry after you opened it. Copy your text, reopen the entry and apply it again.',
    '这条知识在你打开后已被他人修改。请复制你的内容，重新打开后再修改。',
  ),
  selectionChanged: msg(
    'The filter now matches {count, number} entries, not the number you saw. Nothing was changed.',
    '当前筛选结果为 {count, number} 条，与你看到的数量不同，未做任何修改。',
  ),
  stillEmbedding: msg(
    '{count, number} entries are still waiting for their embeddings. Measure when they are done.',
    '还有 {count, number} 条知识等待向量化，请完成后再测量。',
  ),
  tooFewToMeasure: msg(
    'Measuring needs at least {needed} similar questions, and there are {count}',
    '测量至少需要 {needed} 个相似问题，当前只有 {count} 个',
  ),
}
