import { msg } from '@/lib/shared/i18n'

export const approvalsConsole = {
  title: msg('Approvals', '审批'),
  intro: msg('Tool calls and workflow steps that wait for a person.', '等待人工处理的工具调用与工作流步骤。'),
  calls: msg('Tool calls', '工具调用'),
  steps: msg('Workflow steps', '工作流步骤'),
  show: msg('Show', '显示'),
  waiting: msg('Waiting', '待审批'),
  noCalls: msg('No call is waiting', '没有待审批的调用'),
  noCallsHint: msg(
    'Set a tool’s switch to “Ask” on a key, and its calls wait here.',
    '在 Key 上把工具开关设为「需审批」，其调用就会在此等待。',
  ),
  noSteps: msg('No workflow step is waiting', '没有待审批的工作流步骤'),
  tool: msg('Tool', '工具'),
  caller: msg('Caller', '调用人'),
  key: msg('Key', 'Key'),
  asked: msg('Asked', '发起时间'),
  expires: msg('Expires', '失效时间'),
  decidedBy: msg('Decided by', '审批人'),
  comment: msg('Comment', '意见'),
  commentHint: msg('The caller sees this.', '调用方会看到这段话。'),
  arguments: msg('It will run with exactly these arguments', '将完全按以下参数执行'),
  approve: msg('Approve', '批准'),
  decline: msg('Decline', '拒绝'),
  ownCall: msg('This is your own call, so somebody else must approve it.', '这是你自己发起的调用，须由他人批准。'),
  openRun: msg('Open the run', '查看执行'),
  settings: msg('Settings', '设置'),
  room: msg('Room to tell', '通知群'),
  roomHint: msg(
    'It gets the caller, the tool and a link, not the arguments. Customers’ rooms cannot be chosen.',
    '群里只会收到调用人、工具和链接，不含参数；不能选择客户群。',
  ),
  validMinutes: msg('Minutes until a request or an unused approval expires', '请求及未使用的批准在多少分钟后失效'),
  selfApproval: msg('Members may approve their own tool calls', '允许成员批准自己的工具调用'),
}

export const approvalStatuses = {
  pending: approvalsConsole.waiting,
  approved: msg('Approved, not yet run', '已批准，未执行'),
  used: msg('Approved and run', '已批准并执行'),
  denied: msg('Declined', '已拒绝'),
  expired: msg('Expired', '已失效'),
}
