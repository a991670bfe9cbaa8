import { msg } from '@/lib/shared/i18n'

export const roomsPage = {
  title: msg('Rooms and customers', '群与客户'),
  intro: msg(
    'The group chats that AI clients can notify. A room’s customer also decides whose orders can be looked up for it.',
    'AI 客户端可以推送通知的群聊。群所属的客户也决定了该群能查询谁的订单。',
  ),
  rooms: msg('Rooms', '群'),
  room: msg('Room', '群'),
  customers: msg('Customers', '客户'),
  customer: msg('Customer', '客户'),
  channel: msg('Channel', '渠道'),
  roomId: msg('Room ID', '群 ID'),
  host: msg('Host', '主机'),
  add: msg('Add room', '添加群'),
  edit: msg('Edit room', '编辑群'),
  none: msg('No rooms yet', '还没有群'),
  noneHint: msg(
    'Add a robot to a group chat, then add the room here with the robot’s webhook address.',
    '先在群聊中添加机器人，再用机器人的 Webhook 地址在这里添加群。',
  ),
  internal: msg('Internal', '内部群'),
  sample: msg('Sample', '示例'),
  off: msg('Switched off', '已停用'),
  sampleNotice: msg(
    'A sample room has no address and receives nothing. AI clients stop seeing it once you add a real room.',
    '示例群没有推送地址，不会收到消息。添加真实的群后，AI 客户端就不再看到它。',
  ),
  blocked: msg('Nothing is sent to this room', '已暂停向该群推送'),
  blockedHint: msg('Correct its address or secret, or send a test message.', '请修改地址或密钥，或发送一条测试消息。'),
  test: msg('Send test message', '发送测试消息'),
  testWaiting: msg('The test message is on its way.', '测试消息正在发送。'),
  testSent: msg('The channel accepted the test message.', '渠道已接收测试消息。'),
  history: msg('See this room’s deliveries', '查看该群的投递记录'),
  deleteTitle: msg('Delete “{name}”?', '删除「{name}」？'),
  deleteLoses: msg(
    'Its address and secret are erased, and messages still queued for it fail. Past deliveries stay on record.',
    '该群的地址和密钥将被清除，仍在排队的消息将失败。已有的投递记录会保留。',
  ),
  secretTitle: msg('Signing secret', '签名密钥'),
  secretHint: msg(
    'Give this to the receiver, which can check each request with any Standard Webhooks library.',
    '请把它配置到接收方，接收方可用任意 Standard Webhooks 库校验请求。',
  ),
}

export const roomForm = {
  url: msg('Webhook address', 'Webhook 地址'),
  bridgeUrl: msg('Bridge address', '桥接服务地址'),
  urlKept: msg(
    'Leave empty to keep the address at {host}. Moving to another host clears the secret.',
    '留空则保留 {host} 上的原地址。换到其他主机会清除密钥。',
  ),
  secret: msg('Signing secret', '签名密钥'),
  token: msg('Access token', '访问令牌'),
  secretOptional: msg('Only if one is set on the other side.', '仅在对方已设置时填写。'),
  secretMade: msg('Leave empty to have one made.', '留空则自动生成。'),
  secretKept: msg('Leave empty to keep the current one.', '留空则保持不变。'),
  groupId: msg('QQ group number', 'QQ 群号'),
  audience: msg('Who is in the room', '群成员'),
  forCustomer: msg('A customer', '某个客户'),
  forCustomerHint: msg('Only this customer’s orders can be looked up for it.', '只能查询该客户的订单。'),
  forStaff: msg('Only our own staff', '仅本企业员工'),
  forStaffHint: msg('Every customer’s orders can be looked up for it.', '可以查询所有客户的订单。'),
  forOthers: msg('Anyone else', '其他'),
  forOthersHint: msg('Notifications only, with no order lookups.', '只接收通知，不能查询订单。'),
  codeHint: msg(
    'As on your orders. A new code creates the customer.',
    '与订单上的客户代码一致；填写新代码会创建该客户。',
  ),
  enabled: msg('Switched on', '启用'),
  enabledHint: msg(
    'When off, AI clients do not see it and queued messages fail.',
    '停用后 AI 客户端看不到该群，排队中的消息将失败。',
  ),
}

export const channelHints = {
  wework: msg(
    'The group robot’s address. WeCom robots cannot join external groups, that is, groups with WeChat users or other companies in them.',
    '群机器人的地址。企业微信群机器人不能加入外部群（含微信用户或其他企业成员的群）。',
  ),
  qq: msg(
    'The HTTP address of a OneBot 11 bridge whose account is in the group.',
    'OneBot 11 桥接服务的 HTTP 地址，其账号须已在群内。',
  ),
  feishu: msg('The custom robot’s address, from the group’s settings.', '群设置中自定义机器人的地址。'),
  dingtalk: msg('The custom robot’s address, with its access_token.', '自定义机器人的地址，含 access_token。'),
  webhook: msg('Each message is posted here as signed JSON.', '每条消息都会以带签名的 JSON POST 到此地址。'),
}

export const pushStateNames = {
  ready: msg('Ready', '可推送'),
  blocked: msg('Blocked', '受阻'),
  unknown: msg('Untested', '未验证'),
}

export const customersTab = {
  code: msg('Customer code', '客户代码'),
  codeHint: msg(
    'Orders, manifests and keys name the customer by this code. It cannot be changed.',
    '订单、舱单和 Key 都用此代码指代客户，创建后不能修改。',
  ),
  add: msg('Add customer', '添加客户'),
  rename: msg('Rename {code}', '重命名 {code}'),
  delete: msg('Delete {code}', '删除 {code}'),
  deleteLoses: msg(
    'The customer’s name is lost. Orders, manifests and keys that carry its code are not changed.',
    '将删除该客户的名称。带有此代码的订单、舱单和 Key 不受影响。',
  ),
  none: msg('No customers yet', '还没有客户'),
  noneHint: msg('One notification can go to all of a customer’s rooms.', '一条通知可以发送到某个客户的全部群。'),
}

export const deliveriesPage = {
  title: msg('Deliveries', '投递记录'),
  intro: msg('What became of each notification in each room.', '每条通知在每个群的投递结果。'),
  search: msg('Content or biz_msg_id', '内容或 biz_msg_id'),
  message: msg('Message', '消息'),
  source: msg('Source', '来源'),
  sender: msg('Sender', '发送方'),
  accepted: msg('Accepted', '受理时间'),
  sentAt: msg('Sent', '送达时间'),
  nextTry: msg('Next attempt', '下次发送'),
  retries: msg('Retries', '重试次数'),
  parts: msg('Parts sent', '已发送分段'),
  mentionsAll: msg('Mentions everyone', '@所有人'),
  attachments: msg('Attachments', '附件'),
  others: msg('The same notification in other rooms', '同一通知的其他群'),
  none: msg('Nothing has been sent yet', '还没有投递记录'),
  noneHint: msg(
    'Add a room, then switch on send_notification for a key. Test messages show here too.',
    '添加群后，为 Key 开启 send_notification 即可推送。测试消息也会显示在这里。',
  ),
  inDoubt: msg(
    '{count, plural, one {# delivery has} other {# deliveries have}} an unknown outcome. Resending is left to a person.',
    '有 {count} 条投递结果未知，需人工确认后才会重发。',
  ),
  show: msg('Show', '查看'),
  resend: msg('Resend', '重发'),
  resendTitle: msg('Resend to “{name}”?', '重发到「{name}」？'),
  resendFailed: msg(
    'Sending goes on from the part that failed. It cannot be taken back.',
    '将从失败的分段继续发送，发出后不能撤回。',
  ),
  resendUnknown: msg(
    'It may have arrived already, and would then show twice. Look in the room first.',
    '这条消息可能已经送达，重发会使它出现两次。请先到群里确认。',
  ),
  resent: msg('Queued again', '已重新排队'),
  confirm: msg('Mark as arrived', '标记为已送达'),
  confirmHint: msg(
    '{total, plural, one {Do this only if you have seen the message in the room.} other {Do this only if you have seen part {part} of {total} in the room. Any later parts are then sent.}}',
    '{total, plural, =1 {请仅在群里看到这条消息后再标记。} other {请仅在群里看到第 {part}/{total} 段后再标记，其余分段随后发送。}}',
  ),
}

export const deliveryStatusNames = {
  queued: msg('Queued', '排队中'),
  sending: msg('Sending', '发送中'),
  sent: msg('Sent', '已送达'),
  failed: msg('Failed', '失败'),
  unknown: msg('Unknown', '结果未知'),
}

export const sourceNames = {
  mcp: msg('MCP', 'MCP'),
  api: msg('Open API', '开放 API'),
  console: msg('Console', '控制台'),
  system: msg('System', '系统'),
}
