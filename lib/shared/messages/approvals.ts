import { msg } from '@/lib/shared/i18n'

export const approvalMessages = {
  waiting: msg(
    "This call needs a person's approval and has not run. Once it is approved, repeat it with exactly the same arguments. The request stays open for {minutes} minutes: {url}",
    '该调用需要人工审批，尚未执行。审批通过后，请用完全相同的参数再次调用。审批请求 {minutes} 分钟内有效：{url}',
  ),
  waitingProgress: msg('Waiting for approval: {url}', '等待审批：{url}'),
  denied: msg('{name} declined this call, and it has not run. {comment}', '{name} 拒绝了该调用，未执行。{comment}'),
  spent: msg(
    'An identical call used the approval and has run, so this one has not. Repeating it asks for a new approval',
    '相同的调用已使用该审批并执行，本次未重复执行；再次调用将发起新的审批',
  ),
  expired: msg(
    'The approval request has expired, and the call has not run. Repeat it to ask again',
    '审批请求已过期，调用未执行；再次调用可重新发起审批',
  ),
  tooMany: msg('You already have {limit} calls waiting for approval', '你已有 {limit} 个调用在等待审批'),
  announcement: msg('{caller} asks to call {tool}. Review it here: {url}', '{caller} 请求调用 {tool}，请审批：{url}'),
  ownCall: msg('Somebody else must approve your own call', '不能审批自己的调用，请由其他审批人处理'),
  settled: msg('This request has already been decided, or has expired', '该请求已被处理或已过期'),
}
