import { msg } from '@/lib/shared/i18n'

/** What a model reads before it does a step. */
export const instructionMessages = {
  heading: msg(
    '# Step "{step}" of workflow "{workflow}" ({position} of {total})',
    '# 工作流“{workflow}”的步骤“{step}”（第 {position} 步，共 {total} 步）',
  ),
  task: msg('## Task', '## 任务'),
  noTask: msg(
    'No task was given. Take it from the conversation, and restate it in your summary for the later steps.',
    '未提供任务说明。请从对话中确定任务，并在总结中复述，供后续步骤使用。',
  ),
  job: msg('## This step', '## 本步骤'),
  readOnly: msg('Read files, but change none.', '可以读取文件，但不要修改。'),
  feedback: {
    sent_back: msg('## A person sent your last output back', '## 审批人退回了上一次的输出'),
    changes_requested: msg('## A review asked for changes', '## 评审要求修改'),
    rerun: msg('## A person asked for this step to be done again', '## 有人要求重新执行本步骤'),
    retry: msg('## The last attempt did not finish', '## 上一次尝试未能完成'),
  },
  previous: msg("## This step's last output", '## 本步骤上一次的输出'),
  inputs: msg('## Results of earlier steps', '## 前序步骤的结果'),
  cut: msg('[Cut short. Read the rest at {uri}]', '[内容已截断，完整内容见 {uri}]'),
  rules: msg('## Rules', '## 规则'),
  otherRule: msg('- If you work on {globs}, read {uri}', '- 如涉及 {globs}，请阅读 {uri}'),
  finish: msg('## When you have finished', '## 完成之后'),
  finishClient: msg(
    'Call workflow_next_step with this step\'s token and your output: a "summary" and, where useful, "findings" and "artifacts". Later steps see only that output. If the step cannot be done, call workflow_control with the action "fail_step" and the reason.',
    '调用 workflow_next_step，传入本步骤的令牌和输出：“summary”，以及按需提供的“findings”和“artifacts”。后续步骤只能看到这份输出。如果无法完成，请调用 workflow_control，action 为“fail_step”，并说明原因。',
  ),
  finishServer: msg(
    'Answer with your report, conclusion first. Later steps see only that answer, and nobody can answer a question.',
    '请直接给出报告，结论在前。后续步骤只能看到这份回答，也不会有人回答你的提问。',
  ),
  verdict: msg(
    'Your output must have a "verdict": "approved", or "changes_requested" to send the work back to "{goto}".',
    '输出必须包含“verdict”：“approved”，或“changes_requested”（退回到“{goto}”）。',
  ),
  approval: msg('A person will approve your output before the run goes on.', '你的输出经人工审批后，流程才会继续。'),
}
