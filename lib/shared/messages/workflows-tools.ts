import { msg } from '@/lib/shared/i18n'

export const toolTexts = {
  start: {
    title: msg('Start a workflow', '启动工作流'),
    description: msg(
      "Starts a multi-agent workflow and returns its first step: the agent to act as, the instructions and a token. Do the step, then call workflow_next_step. workflow_list gives the workflows' names.",
      '启动多智能体工作流并返回第一步：要扮演的智能体、步骤说明和令牌。完成该步骤后调用 workflow_next_step。工作流名称可通过 workflow_list 查询。',
    ),
  },
  next: {
    title: msg('Finish a workflow step', '提交工作流步骤'),
    description: msg(
      "Hands in a step's output and returns the next step with a new token. Go on until no token comes back. Repeating the same call is safe.",
      '提交步骤的输出，并返回下一步及新的令牌。请持续执行，直到不再返回令牌。重复相同的调用是安全的。',
    ),
  },
  status: {
    title: msg('Resume or check a workflow', '查看或继续工作流'),
    description: msg(
      'Returns where an execution stands and its ready steps with valid tokens. Use it to resume in a new chat, after an approval, or to get the instructions of one parallel step.',
      '返回执行的当前状态，以及已就绪的步骤和有效令牌。可用于在新对话中继续、审批之后继续，或获取某个并行步骤的说明。',
    ),
  },
  list: {
    title: msg('List workflows', '列出工作流'),
    description: msg(
      'Lists the workflows that fit a need, best first, and your unfinished executions.',
      '按匹配程度列出合适的工作流，以及你尚未结束的执行。',
    ),
  },
  control: {
    title: msg('Control a workflow', '控制工作流'),
    description: msg(
      'Pauses, resumes or abandons an execution, or fails or retries one step. Abandoning is final. Only a person can approve a step.',
      '暂停、继续或放弃执行，或将某个步骤标记为失败、重试。放弃后不可恢复。审批只能由人完成。',
    ),
  },
  read: {
    title: msg('Read a workflow resource', '读取工作流资源'),
    description: msg(
      'Reads a resource under midex://workflow/ as JSON: available_workflows, workflow_details/NAME, current_step/ID, workflow_status/ID, step_history/ID, workflow_artifacts/ID, artifact/ARTIFACT_ID, telemetry/ID, agents/NAME, rules/NAME, executions, or search?q=WORDS for earlier results. ID is an execution_id.',
      '以 JSON 读取 midex://workflow/ 下的资源：available_workflows、workflow_details/名称、current_step/ID、workflow_status/ID、step_history/ID、workflow_artifacts/ID、artifact/构件ID、telemetry/ID、agents/名称、rules/名称、executions，或用 search?q=关键词 搜索以往结果。ID 即 execution_id。',
    ),
  },
}

export const parameterTexts = {
  workflowName: msg('Such as bug-fix or parallel-code-review', '例如 bug-fix 或 parallel-code-review'),
  newExecutionId: msg(
    'A unique id of your own, which makes repeating this call safe',
    '自定义的唯一 ID，提供后可安全地重复本调用',
  ),
  executionId: msg('From workflow_start or workflow_list', '来自 workflow_start 或 workflow_list'),
  task: msg(
    'What to work on, with all that the steps need to know. Every step gets it.',
    '要处理的任务及各步骤所需的全部信息，每个步骤都会收到。',
  ),
  runner: msg(
    'client (default): you do the steps. server: Gatehouse runs them on its own models.',
    'client（默认）：由你完成各步骤。server：由 Gatehouse 用其模型运行。',
  ),
  tokenBudget: msg(
    "The most model tokens that the run's steps on the server may use in all",
    '服务器端步骤最多可使用的模型 token 总数',
  ),
  token: msg("The step's continuation_token", '步骤的 continuation_token'),
  statusToken: msg(
    'A token from ready_steps, to get that step in full',
    'ready_steps 中的令牌，用于获取该步骤的完整内容',
  ),
  output: msg('The result: an object, or plain text as its summary', '步骤结果：对象，或作为 summary 的纯文本'),
  summary: msg('The result, conclusion first. Later steps read this.', '结果，结论在前。后续步骤会读到它。'),
  verdict: msg('Required where the instructions ask for one', '步骤说明要求时必填'),
  artifactName: msg(
    'A label, such as a file name. Give name or title.',
    '名称，例如文件名。name 和 title 至少提供一个。',
  ),
  contentType: msg(
    'Such as text/markdown, application/json, text/csv or text/x-diff. Default: text/plain.',
    '例如 text/markdown、application/json、text/csv、text/x-diff，默认 text/plain。',
  ),
  query: msg(
    'What you want to do, in a few words. Leave it out for every workflow.',
    '用几个词描述你的需求；留空则列出全部工作流。',
  ),
  stepName: msg(
    'For fail_step and retry_step. Without it, retry_step takes every failed step.',
    '用于 fail_step 和 retry_step；留空时 retry_step 会重试所有失败的步骤。',
  ),
  reason: msg('Why. A retried step gets it in its instructions.', '原因。重试的步骤会在说明中看到它。'),
  uri: msg('Such as midex://workflow/available_workflows', '例如 midex://workflow/available_workflows'),
}

export const resourceTexts = {
  workflows: msg('Every workflow with its phases', '全部工作流及其阶段'),
  workflow: msg("One workflow's definition", '单个工作流的定义'),
  currentStep: msg('The step to do now, with its instructions and token', '当前应执行的步骤及其说明和令牌'),
  status: msg("An execution's state, times and counts of steps", '执行的状态、时间和步骤统计'),
  history: msg("An execution's steps with their outputs", '执行的各个步骤及其输出'),
  artifacts: msg("An execution's artifacts, without their content", '执行产生的构件（不含内容）'),
  stepArtifacts: msg("One step's artifacts, without their content", '单个步骤产生的构件（不含内容）'),
  artifact: msg(
    'One artifact with its content; offset and limit count characters',
    '单个构件及其内容；offset 和 limit 按字符计',
  ),
  telemetry: msg('Events of your executions, newest first', '你的执行所产生的事件，最新在前'),
  executionTelemetry: msg("One execution's events, newest first", '单次执行的事件，最新在前'),
  agents: msg('Every agent', '全部智能体'),
  agent: msg("One agent's definition", '单个智能体的定义'),
  rules: msg('Every rule', '全部规则'),
  rule: msg("One rule's definition", '单条规则的定义'),
  executions: msg('Your latest executions', '你最近的执行'),
  search: msg(
    'Full-text search of definitions and of your tasks, outputs and artifacts',
    '全文搜索定义，以及你的任务、输出和构件',
  ),
}
