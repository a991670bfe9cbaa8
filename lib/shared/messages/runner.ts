import { msg } from '@/lib/shared/i18n'

export const runnerMessages = {
  overBudget: msg(
    'The next request, of about {input, number} tokens and a reply, would take this run over its budget of {budget, number} ({used, number} used). Retry the step with a larger token_budget.',
    '下一次请求（约 {input, number} 个 token，另加回复）将超出本次运行 {budget, number} 个 token 的预算（已用 {used, number}）。请调高 token_budget 后重试该步骤。',
  ),
  starterLostRight: msg('Whoever started this run may no longer run workflows.', '本次运行的发起者已无权运行工作流。'),
  askVerdict: msg(
    'End your answer with one line that reads either "VERDICT: approved" or "VERDICT: changes_requested".',
    '请在回答的最后单独写一行：“VERDICT: approved”或“VERDICT: changes_requested”。',
  ),
  readsOutputs: msg(
    'Reads an artifact, a step history or a rule, by a midex:// address from your instructions. For part of a long artifact, add ?offset=0&limit=40000.',
    '按说明中给出的 midex:// 地址读取构件、步骤历史或规则。较长的构件可加上 ?offset=0&limit=40000 分段读取。',
  ),
  noVerdict: msg('The model gave no verdict, even when asked again.', '再次询问后，模型仍未给出 verdict。'),
}
