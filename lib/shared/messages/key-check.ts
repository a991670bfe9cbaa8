import { msg } from '@/lib/shared/i18n'

/** For each check of the gate: what it asks, and what to do when it fails. */
export const gateChecks = {
  notRevoked: [msg('The key is not revoked', 'Key 未被吊销'), msg('Create a new key.', '请创建新的 Key。')],
  notExpired: [
    msg('The key has not expired', 'Key 在有效期内'),
    msg('Move its expiry under Settings.', '请在「设置」中延长有效期。'),
  ],
  holder: [
    msg('Its holder, if it has one, may connect', '持有人（如有）可以接入'),
    msg(
      'Reactivate the member, and give their role the permission to connect their own AI clients.',
      '请启用该成员，并为其角色添加「MCP 个人授权」权限。',
    ),
  ],
  company: [
    msg('The company is active', '企业状态正常'),
    msg('Ask the operator to lift the suspension.', '请联系平台运营方恢复企业。'),
  ],
  planCurrent: [
    msg('The plan has not expired', '套餐未到期'),
    msg('Ask the operator to extend the plan.', '请联系平台运营方续期。'),
  ],
  planHasMcp: [
    msg('The plan includes MCP', '套餐包含 MCP'),
    msg('Ask the operator for a plan that includes MCP.', '请联系平台运营方升级套餐。'),
  ],
  keyHasMcp: [
    msg('The key has MCP access', 'Key 已获 MCP 接入授权'),
    msg('Switch on MCP access under Settings.', '请在「设置」中开启「MCP 接入授权」。'),
  ],
} as const

/** What to do about each reason that keeps a tool from a key. */
export const obstacleFixes = {
  plan: msg('Ask the operator for a plan that includes them.', '请联系平台运营方升级套餐。'),
  capability: msg('Switch on their capability under Tools.', '请在「工具开关」中开启对应能力。'),
  switch: msg('Switch them on under Tools.', '请在「工具开关」中开启。'),
  offline: msg('Ask the operator to bring the skill back online.', '请联系平台运营方恢复该技能。'),
  withheld: msg('Review them under Other MCP servers.', '请在「上游 MCP 服务」中处理。'),
  permission: msg('Give the holder’s role the permission that they need.', '请为持有人的角色添加所需权限。'),
} as const

export const checkMessages = {
  intro: msg(
    'What /mcp decides for this key right now, in its own order.',
    '以下为 /mcp 此刻对该 Key 的判定，顺序与实际一致。',
  ),
  again: msg('Check again', '重新检查'),
  passed: msg('Passed', '通过'),
  failed: msg('Failed', '未通过'),
  ready: msg('Ready to use', '已开通'),
  notReady: msg('Clients cannot use this key', '客户端暂时无法使用该 Key'),
  rate: msg('Rate: {rate, number} calls a minute', '调用频率：每分钟 {rate, number} 次'),
  noRate: msg('Rate: no limit', '调用频率：不限'),
  someTool: msg('At least one tool is available', '至少有一个工具可用'),
  someToolFix: msg('Switch on a capability and one of its tools.', '请至少开启一项能力及其中一个工具。'),
  unavailable: msg('Tools that it cannot use', '不可用的工具'),
} as const
