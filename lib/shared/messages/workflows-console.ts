import { msg } from '@/lib/shared/i18n'

export const statusNames = {
  idle: msg('Not picked up', '待接手'),
  pending: msg('Pending', '未开始'),
  running: msg('Running', '进行中'),
  paused: msg('Paused', '已暂停'),
  awaiting_approval: msg('Awaiting approval', '待审批'),
  completed: msg('Completed', '已完成'),
  failed: msg('Failed', '失败'),
  abandoned: msg('Abandoned', '已放弃'),
  sent_back: msg('Sent back', '已退回'),
  expired: msg('Token expired', '令牌过期'),
  cancelled: msg('Cancelled', '已取消'),
}

export const reasonNames = {
  timeout: msg('Timed out', '已超时'),
  stale_attempt: msg('The attempt had already ended', '该次尝试已结束'),
  verdict_needed: msg('It had no verdict', '缺少评审结论（verdict）'),
}

export const eventNames = {
  workflow_created: msg('Run created', '创建执行'),
  workflow_started: msg('Run started', '执行开始'),
  workflow_completed: msg('Run completed', '执行完成'),
  workflow_failed: msg('Run failed', '执行失败'),
  workflow_state_transition: msg('State changed', '状态变更'),
  step_started: msg('Step started', '步骤开始'),
  step_completed: msg('Step completed', '步骤完成'),
  step_failed: msg('Step failed', '步骤失败'),
  step_retried: msg('Step retried', '步骤重试'),
  step_cancelled: msg('Step cancelled', '步骤取消'),
  step_claimed: msg('Taken by the server', '服务器接手'),
  changes_requested: msg('Changes requested', '要求修改'),
  approval_requested: msg('Approval requested', '请求审批'),
  approval_granted: msg('Approved', '已批准'),
  approval_sent_back: msg('Sent back', '审批退回'),
  rerun_requested: msg('Rerun requested', '要求重跑'),
  token_generated: msg('Token issued', '签发令牌'),
  token_validated: msg('Token accepted', '令牌通过'),
  token_expired: msg('Token expired', '令牌过期'),
  artifact_stored: msg('Artifact stored', '保存构件'),
  error: msg('Output refused', '输出被拒'),
}

export const monitor = {
  title: msg('Workflow monitor', '工作流监控'),
  intro: msg(
    'What is running, what waits for a person, and where the time goes.',
    '查看正在运行和等待审批的工作流，以及时间花在哪里。',
  ),
  period: msg('Period', '时间范围'),
  days: msg('{days, plural, =1 {24 hours} other {# days}}', '{days, plural, =1 {24 小时} other {# 天}}'),
  pausedCount: msg('{count, number} paused', '{count, number} 个已暂停'),
  runs: msg('Runs', '执行次数'),
  successRate: msg('Success rate', '成功率'),
  ofFinished: msg('of {count, number} finished', '基于 {count, number} 次已结束的执行'),
  byWorkflow: msg('By workflow', '按工作流'),
  byStep: msg('Steps of {workflow}', '「{workflow}」的步骤耗时'),
  mean: msg('Mean', '平均耗时'),
  longest: msg('Longest', '最长耗时'),
  outputs: msg('Outputs', '完成次数'),
  telemetry: msg('Telemetry', '事件流'),
  event: msg('Event', '事件'),
  details: msg('Details', '详情'),
  workflow: msg('Workflow', '工作流'),
  step: msg('Step', '步骤'),
  task: msg('Task', '任务'),
  progress: msg('Progress', '进度'),
  startedBy: msg('Started by', '发起人'),
  duration: msg('Duration', '耗时'),
  executions: msg('Executions', '执行记录'),
  executionsIntro: msg('Runs of workflows, from AI clients and from here.', '由 AI 客户端或控制台发起的工作流执行。'),
  findExecution: msg('Task, ID or starter', '任务、ID 或发起人'),
  noRuns: msg('No runs yet', '还没有执行记录'),
  noRunsInPeriod: msg('No runs in this period', '这段时间内没有执行'),
  noRunsHint: msg(
    'Start one here, or ask a connected AI client to run a workflow such as bug-fix.',
    '可以在这里发起，或让已接入的 AI 客户端运行 bug-fix 等工作流。',
  ),
  start: msg('Start a run', '发起执行'),
  chooseWorkflow: msg('Choose a workflow', '请选择工作流'),
  taskHint: msg(
    'Every step gets this. Include all that they need to know.',
    '每个步骤都会收到这段说明，请写全所需信息。',
  ),
  runner: msg('Who does the steps', '由谁执行步骤'),
  byClient: msg('An AI client', 'AI 客户端'),
  byClientHint: msg('You get a prompt to paste into it.', '你会得到一段提示词，粘贴到客户端即可接手。'),
  byServer: msg('The server', '服务器'),
  byServerHint: msg(
    'On the company’s models, with your rights. It cannot edit files.',
    '使用企业的模型和你的权限，不能修改文件。',
  ),
  tokenBudget: msg('Token budget', 'Token 预算'),
  owner: msg('The client connects with', '客户端的接入方式'),
  ownAccount: msg('My account (OAuth or a personal key)', '我的账号（OAuth 或个人 Key）'),
}

export const execution = {
  id: msg('Execution ID', '执行 ID'),
  folder: msg('Folder', '文件夹'),
  usage: msg('Model use', '模型用量'),
  tokens: msg('{tokens, number} tokens', '{tokens, number} Token'),
  tokensAndCost: msg('{tokens, number} tokens, cost {cost}', '{tokens, number} Token，费用 {cost}'),
  pause: msg('Pause', '暂停'),
  resume: msg('Resume', '继续'),
  abandon: msg('Abandon', '放弃'),
  abandonTitle: msg('Abandon this run?', '放弃这次执行？'),
  abandonLoses: msg(
    'Its open steps are cancelled and it cannot be continued. Outputs and artifacts so far are kept.',
    '进行中的步骤会被取消，之后无法继续。已有的输出和构件会保留。',
  ),
  deleteTitle: msg('Delete this run?', '删除这次执行？'),
  deleteLoses: msg(
    'Its task, outputs, artifacts, events and conversations are lost for good. Call records and model usage stay.',
    '其任务、输出、构件、事件和对话将永久删除。调用记录和模型用量会保留。',
  ),
  copyPrompt: msg('Copy the prompt', '复制提示词'),
  pickUp: msg('Paste this into your AI client to pick the run up', '把这段话粘贴到 AI 客户端，即可接手这次执行'),
  downloadAll: msg('Download all', '全部下载'),
  graph: msg('Graph', '流程图'),
  timeline: msg('Timeline', '时间线'),
  artifacts: msg('Artifacts', '构件'),
  events: msg('Events', '事件'),
  noArtifacts: msg('No artifacts yet', '还没有构件'),
  noArtifactsHint: msg('Steps attach them to their output.', '步骤提交输出时可以附带构件。'),
  size: msg('Size', '大小'),
  attempt: msg('Attempt', '尝试'),
  attemptNumber: msg('Attempt {number}', '第 {number} 次'),
  output: msg('Output', '输出'),
  instructions: msg('Instructions', '步骤说明'),
  agent: msg('Agent', '智能体'),
  conversation: msg('Conversation', '对话'),
  compare: msg('Compare', '对比'),
  compareWith: msg('Compare with', '对比对象'),
  compareWithAttempt: msg('With attempt {number}', '与第 {number} 次对比'),
  noDifference: msg('The two attempts have the same output and artifacts.', '两次尝试的输出和构件完全相同。'),
  noOutput: msg('This attempt has handed in no output.', '本次尝试没有提交输出。'),
  notStarted: msg('This step has not started.', '该步骤尚未开始。'),
  onServer: msg('On the server', '服务器执行'),
  needsApproval: msg('Needs approval', '需要审批'),
  loopsTo: msg('May go back to {goto}, up to {max} times', '可退回到 {goto}，最多 {max} 次'),
  after: msg('After {steps}', '在 {steps} 之后'),
  approve: msg('Approve', '批准'),
  sendBack: msg('Send back', '退回'),
  whatToChange: msg('What should change', '需要修改什么'),
  waits: msg('This output waits for approval.', '该输出正在等待审批。'),
  atLoopLimit: msg(
    'The review still asks for changes, and the loop has reached its limit. Approve to go on, or send back for another round.',
    '评审仍要求修改，但循环已达上限。批准则继续，退回则再进行一轮。',
  ),
  waitsForStdio: msg(
    'Nothing is running this step. It goes on when an AI client starts gatehouse stdio in {root}.',
    '当前没有进程在运行该步骤。AI 客户端在 {root} 启动 gatehouse stdio 后，它会继续。',
  ),
  waitsForRunner: msg('This step waits until the server has room for it.', '该步骤正在排队，等待服务器空闲。'),
  budgetHint: msg(
    'For the whole run, which has used {tokens, number}. Empty leaves it as it is.',
    '针对整次执行，目前已用 {tokens, number}。留空则保持不变。',
  ),
  retry: msg('Retry', '重试'),
  retryAll: msg('Retry failed steps', '重试失败的步骤'),
  restart: msg('Restart', '重新开始'),
  restartLoses: msg(
    'The attempt in progress is cancelled, and its output will not be accepted.',
    '进行中的尝试会被取消，其输出将不再被接受。',
  ),
  rerun: msg('Rerun from here', '从此步重跑'),
  rerunEffect: msg(
    'This step and all that depend on it are done again, with their approvals. Their earlier attempts are kept.',
    '该步骤及所有依赖它的步骤都会重新执行并重新审批，以往的尝试会保留。',
  ),
  rerunNote: msg('A note for the step', '给该步骤的说明'),
}

export const viewer = {
  view: msg('View', '查看方式'),
  preview: msg('Preview', '预览'),
  table: msg('Table', '表格'),
  source: msg('Source', '源文本'),
  metadata: msg('Metadata', '元数据'),
  sandboxed: msg(
    'Scripts, forms and outside resources are switched off in this preview.',
    '预览中已禁用脚本、表单和外部资源。',
  ),
  moreColumns: msg(
    'The first {shown} of {total, number} columns. Source has them all.',
    '仅显示前 {shown} 列（共 {total, number} 列），完整内容请查看源文本。',
  ),
  searchTitle: msg('Search outputs', '产出搜索'),
  searchIntro: msg(
    'Tasks, outputs, artifacts and definitions, in Chinese and English.',
    '全文搜索任务、输出、构件和定义，支持中英文。',
  ),
  searchPrompt: msg('Type to search', '输入关键词开始搜索'),
  searchHint: msg('A result has all of your words. The newest come first.', '结果包含全部关键词，最新的排在前面。'),
  artifact: msg('Artifact', '构件'),
}

export const kindNames = {
  workflow: msg('Workflow', '工作流'),
  agent: msg('Agent', '智能体'),
  rule: msg('Rule', '规则'),
}
export const originNames = {
  built_in: msg('Built in', '内置'),
  folder: msg('Folder', '文件夹'),
  console: msg('Your own', '自定义'),
}

export const library = {
  title: msg('Library', '工作流库'),
  intro: msg(
    'Workflows, the agents that do their steps, and the rules that they follow. A change applies to new runs only.',
    '工作流、执行步骤的智能体，以及它们遵循的规则。修改只影响新的执行。',
  ),
  kind: msg('Kind', '类别'),
  kinds: { workflow: msg('Workflows', '工作流'), agent: msg('Agents', '智能体'), rule: msg('Rules', '规则') },
  origin: msg('Origin', '来源'),
  steps: msg('Steps', '步骤数'),
  overridden: msg('Changed', '已修改'),
  faulty: msg('Has problems', '有错误'),
  discard: msg('Discard changes', '放弃修改'),
  newOf: {
    workflow: msg('New workflow', '新建工作流'),
    agent: msg('New agent', '新建智能体'),
    rule: msg('New rule', '新建规则'),
  },
  export: msg('Export', '导出'),
  import: msg('Import', '导入'),
  importTitle: msg('Import definitions', '导入定义'),
  chooseFiles: msg('Choose files', '选择文件'),
  filesHint: msg(
    'Markdown files, or one ZIP of them. All are imported, or none.',
    '多个 Markdown 文件，或一个 ZIP 包。要么全部导入，要么全部不导入。',
  ),
  imported: msg('Imported', '已导入'),
  skipped: msg('Not definitions, so left out: {files}', '以下文件不是定义，已跳过：{files}'),
  changes: {
    created: msg('New', '新增'),
    updated: msg('Replaces the current one', '覆盖现有'),
    unchanged: msg('Unchanged', '无变化'),
  },
  source: msg('Markdown source', 'Markdown 源文本'),
  noProblems: msg('No problems found', '未发现问题'),
  line: msg('Line {line, number, ::group-off}', '第 {line, number, ::group-off} 行'),
  editHint: msg(
    'Saving keeps your version beside the original. Under a new name, it makes a copy.',
    '保存后将使用你的版本，原版仍会保留；改名保存则会另存一份。',
  ),
  unsaved: msg('Unsaved changes', '有未保存的修改'),
  restore: msg('Restore the original', '恢复原版'),
  removeTitle: msg('Remove your version of {name}?', '删除 {name} 的自定义版本？'),
  removeLoses: msg(
    'Its text will be lost. Runs that have started keep their copy.',
    '其内容将会丢失。已开始的执行仍使用各自的副本。',
  ),
}

/** What a new definition starts from. */
export const templates = {
  workflow: msg(
    `---
name: my-workflow
description: Say what this workflow achieves
tags: []
phases:
  - phase: plan
    agent: architect
    description: Plan the change.
    approval: true
  - phase: build
    agent: implementer
    description: Carry out the plan.
    files: edit
  - phase: review
    agent: reviewer
    description: Check the result against the plan.
    dependsOn: [plan, build]
    onChangesRequested: {goto: build, max: 2}
---

Say when to use it, and what to put in the task.
`,
    `---
name: my-workflow
description: 说明这个工作流要达成什么
tags: []
phases:
  - phase: plan
    agent: architect
    description: 制定修改方案。
    approval: true
  - phase: build
    agent: implementer
    description: 按方案实现。
    files: edit
  - phase: review
    agent: reviewer
    description: 对照方案检查结果。
    dependsOn: [plan, build]
    onChangesRequested: {goto: build, max: 2}
---

说明何时使用它，以及任务中应写明什么。
`,
  ),
  agent: msg(
    '---\nname: my-agent\ndescription: Say what this agent is good at\ntags: []\n---\n\nDescribe its role, how it works and what it hands over.\n',
    '---\nname: my-agent\ndescription: 说明这个智能体擅长什么\ntags: []\n---\n\n描述它的角色、工作方法和交付内容。\n',
  ),
  rule: msg(
    '---\nname: my-rule\ndescription: Say what this rule is for\nglobs: ["**/*.go"]\nalwaysApply: false\n---\n\n- State each rule in a line.\n',
    '---\nname: my-rule\ndescription: 说明这条规则的用途\nglobs: ["**/*.go"]\nalwaysApply: false\n---\n\n- 每行写一条规则。\n',
  ),
}
