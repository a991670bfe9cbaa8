import { msg } from '@/lib/shared/i18n'

export const workflowMessages = {
  unknownDefinition: msg(
    'There is no {kind} named "{name}". Available: {known}.',
    '没有名为“{name}”的{kind, select, workflow {工作流} agent {智能体} other {规则}}。可用：{known}。',
  ),
  noFolder: msg(
    'MIDEX_CONTENT_PATH names {path}, which is not a folder.',
    'MIDEX_CONTENT_PATH 指向的 {path} 不是文件夹。',
  ),
  unknownExecution: msg(
    'You have no execution "{id}". workflow_list shows your open ones.',
    '找不到你的执行“{id}”。可用 workflow_list 查看未结束的执行。',
  ),
  executionExists: msg(
    'You already have an execution "{id}". Continue it with workflow_status, or choose another execution_id.',
    '执行“{id}”已存在。请用 workflow_status 继续，或换一个 execution_id。',
  ),
  serverCannotEdit: msg(
    'Step "{step}" edits files, and the server only reads. Run this workflow in a client, or give that phase "runner: client".',
    '步骤“{step}”需要修改文件，而服务器只能读取。请在客户端运行此工作流，或为该阶段设置“runner: client”。',
  ),
  serverHasNoRoot: msg(
    'Step "{step}" reads files, and the server has no folder to read. Use --root on stdio, or ask the operator to grant one.',
    '步骤“{step}”需要读取文件，但服务器没有可读的文件夹。请在 stdio 上使用 --root，或请平台运营方授权文件夹。',
  ),
  serverNeedsTask: msg(
    'Give a task: steps that run on the server cannot see your conversation.',
    '请提供 task：在服务器上运行的步骤看不到你的对话。',
  ),
  serverForOthers: msg(
    'Steps on the server use your rights, so a run that has some cannot be handed to another key. Start it from that client.',
    '服务器端步骤使用你的权限，因此含有此类步骤的执行不能交给其他 Key。请从该客户端发起。',
  ),
  unknownToken: msg(
    'This token is not valid. Copy it exactly, or get a current one from workflow_status.',
    '令牌无效。请完整复制令牌，或通过 workflow_status 获取当前令牌。',
  ),
  spentToken: msg(
    'Step "{step}" already has other output, so this was not stored. Call workflow_status for execution "{id}" to see what is next.',
    '步骤“{step}”已有其他输出，本次输出未保存。请对执行“{id}”调用 workflow_status 查看下一步。',
  ),
  lapsedToken: msg(
    '{status, select, expired {This token has expired} failed {This attempt has failed or timed out} other {This attempt was cancelled}}, so the output for step "{step}" was not stored. Call workflow_status for execution "{id}", and send it again if you get a new token.',
    '{status, select, expired {令牌已过期} failed {本次尝试已失败或超时} other {本次尝试已被取消}}，步骤“{step}”的输出未保存。请对执行“{id}”调用 workflow_status，如得到新令牌再重新提交。',
  ),
  tokenNotOpen: msg(
    'That token belongs to no open step of this execution. Call workflow_status without it.',
    '该令牌不属于此执行中任何进行中的步骤。请不带令牌调用 workflow_status。',
  ),
  unknownResource: msg('There is no resource at {uri}. Resources: {known}.', '资源 {uri} 不存在。可用资源：{known}。'),
  nameOrTitle: msg('give the artifact a name or a title', '请为构件提供 name 或 title'),
  handleFormat: msg(
    'use 1 to 100 letters, digits, "-", "_", "." or ":", starting with a letter or digit',
    '须为 1～100 位字母、数字、“-”、“_”、“.”或“:”，并以字母或数字开头',
  ),
  commentNeeded: msg('say what should change', '请说明需要修改什么'),
  notYours: msg(
    'Only its owner, or a member who may edit workflows and see the audit, can control this execution.',
    '只有发起人，或同时拥有“管理工作流”和“审计”权限的成员，才能操作此执行。',
  ),
  stillOpen: msg('This run has not ended. Abandon it before deleting it.', '该执行尚未结束，请先放弃再删除。'),
  editedMeanwhile: msg(
    '"{name}" was changed by someone else after you opened it. Copy your text, reload, and apply it again.',
    '“{name}”在你打开之后已被他人修改。请复制你的内容，刷新后重新修改。',
  ),
  nameTaken: msg(
    '"{name}" already exists. Open it to change it, or choose another name.',
    '“{name}”已存在。请打开它进行修改，或换一个名称。',
  ),
  agentInUse: msg('These workflows use this agent: {workflows}.', '以下工作流正在使用该智能体：{workflows}。'),
  libraryFull: msg('A company can have up to {max, number} definitions.', '每个企业最多可有 {max, number} 个定义。'),
  importTooLarge: msg(
    'An import can hold up to {megabytes} MB, unpacked, in {files, number} files.',
    '一次导入最多 {files, number} 个文件，解压后不超过 {megabytes} MB。',
  ),
  badZip: msg('{file} cannot be read as a ZIP file.', '无法将 {file} 作为 ZIP 文件读取。'),
  nothingToImport: msg('{file} holds no Markdown definitions.', '{file} 中没有 Markdown 定义文件。'),
  diffTooLarge: msg(
    'These outputs differ too much to compare. Download them instead.',
    '两次输出差异过大，无法比较，请下载后查看。',
  ),
}

/** Why the engine refused a command. */
export const refusalMessages = {
  wrong_state: msg('That cannot be done now: the execution is {state}.', '当前无法执行该操作：执行状态为 {state}。'),
  unknown_step: msg('There is no step "{step}". Steps: {steps}.', '没有步骤“{step}”。现有步骤：{steps}。'),
  step_needed: msg(
    'Several steps fit, so give step_name. Steps: {steps}.',
    '有多个步骤符合条件，请提供 step_name。现有步骤：{steps}。',
  ),
  wrong_step_status: msg(
    'That cannot be done to step "{step}" now. Steps: {steps}.',
    '当前无法对步骤“{step}”执行该操作。现有步骤：{steps}。',
  ),
  stale_attempt: msg(
    'That attempt of step "{step}" is no longer open: it has been decided or replaced.',
    '步骤“{step}”的这次尝试已结束：已被处理或被新的尝试取代。',
  ),
  verdict_needed: msg(
    'Step "{step}" needs output.verdict: "approved" or "changes_requested". Send the output again with one; the token still works.',
    '步骤“{step}”需要 output.verdict：“approved”或“changes_requested”。请补充后重新提交，令牌仍然有效。',
  ),
  leased: msg('Another process is running step "{step}".', '另一个进程正在运行步骤“{step}”。'),
}

/** Where a run stands, and what the client should do about it. */
export const standingMessages = {
  ready: msg(
    'Do step "{step}" as its agent_content and instructions say, then call workflow_next_step with its token.',
    '请按 agent_content 和 instructions 完成步骤“{step}”，然后携带其令牌调用 workflow_next_step。',
  ),
  parallel: msg(
    "{count} steps are ready. Do them one after another, or give each sub-agent one token from ready_steps: workflow_status with that token returns the step's instructions.",
    '有 {count} 个步骤已就绪。可以逐个完成，也可以把 ready_steps 中的令牌分给各个子智能体：携带令牌调用 workflow_status 即可获得该步骤的说明。',
  ),
  waiting: msg(
    'A person must approve {steps}, at console_url or with `gatehouse approve`. Do not approve it yourself: tell the user, and call workflow_status afterwards.',
    '{steps} 需要人工审批，可在 console_url 或用 `gatehouse approve` 处理。请勿自行审批：请告知用户，之后再调用 workflow_status。',
  ),
  server: msg(
    'The server is running {steps}. Call workflow_status later.',
    '服务器正在运行 {steps}，请稍后调用 workflow_status。',
  ),
  elsewhere: msg(
    'The run was started in {root}, and {steps} can go on only while a client is open there.',
    '该执行发起于 {root}，只有在该文件夹中打开客户端，{steps} 才会继续。',
  ),
  failedStep: msg(
    'Step "{step}" failed ({reason}). workflow_control with retry_step tries it again.',
    '步骤“{step}”失败（{reason}）。可用 workflow_control 的 retry_step 重试。',
  ),
  idle: msg(
    'The execution has not been picked up. workflow_status starts it.',
    '执行尚未开始，调用 workflow_status 即可开始。',
  ),
  paused: msg(
    'The execution is paused. workflow_control with resume continues it.',
    '执行已暂停，可用 workflow_control 的 resume 继续。',
  ),
  completed: msg(
    'The workflow is completed. Get its results with workflow_read, at {history} and {artifacts}.',
    '工作流已完成，可用 workflow_read 读取结果：{history} 和 {artifacts}。',
  ),
  abandoned: msg('The execution was abandoned.', '执行已放弃。'),
}

export const promptMessages = {
  task: msg('What the workflow should work on', '工作流要处理的任务'),
  start: msg(
    'Run the workflow "{workflow}": call {start} with that workflow_name and the task. Do each step as its agent_content and instructions say, and hand in the result with {next}, until no token comes back. Then tell me the outcome.',
    '请运行工作流“{workflow}”：调用 {start}，传入该 workflow_name 和任务。按每一步的 agent_content 和 instructions 完成工作，并用 {next} 提交结果，直到不再返回令牌，然后告诉我结果。',
  ),
  withTask: msg('The task:', '任务：'),
  askForTask: msg('Take the task from our conversation, or ask me for it.', '请从我们的对话中确定任务，或向我询问。'),
  pickUp: msg(
    'Continue the Gatehouse workflow run "{id}": call workflow_status with that execution_id. Do each step as its agent_content and instructions say, and hand in the result with workflow_next_step, until no token comes back. Then tell me the outcome.',
    '请继续 Gatehouse 工作流执行“{id}”：调用 workflow_status，传入该 execution_id。按每一步的 agent_content 和 instructions 完成工作，并用 workflow_next_step 提交结果，直到不再返回令牌，然后告诉我结果。',
  ),
}
