import { msg } from '@/lib/shared/i18n'

export const channelNames = {
  wework: msg('WeCom', '企业微信'),
  qq: msg('QQ', 'QQ'),
  feishu: msg('Feishu', '飞书'),
  dingtalk: msg('DingTalk', '钉钉'),
  webhook: msg('Webhook', 'Webhook'),
}

export const roomToolMessages = {
  title: msg('List rooms', '可推送群列表'),
  description: msg(
    'Lists the group chats that notifications can go to, each with its room_id, its customer (company_code) and its push_state: ready, blocked, or unknown until something has been sent. Free.',
    '列出本企业可作为通知目标的群，含 room_id、所属客户（company_code）和 push_state：ready 可推送，blocked 受阻，unknown 尚未推送过。免费。',
  ),
  channel: msg('Only rooms on this channel', '只列出该渠道的群'),
  keyword: msg("Part of a room's name, or of its customer's code or name", '群名称、客户代码或客户名称的一部分'),
  page: msg('The page, from 1', '页码，从 1 开始'),
  limit: msg('Rooms on a page', '每页条数'),
  found: msg(
    '{total, plural, one {# room} other {# rooms}}, page {page} of {pages}',
    '共 {total} 个群，第 {page}/{pages} 页',
  ),
  noMatch: msg('No room matches.', '没有符合条件的群。'),
  none: msg('There are no rooms yet. An admin can add one at {url}', '还没有可推送的群，管理员可在 {url} 添加'),
  sample: msg(
    'These are sample rooms, which cannot receive messages. An admin can add real ones at {url}',
    '以上为示例群，不能接收消息。管理员可在 {url} 添加真实的群',
  ),
}

export const sendToolMessages = {
  title: msg('Send a notification', '推送通知'),
  description: msg(
    'Sends a message to group chats. It cannot be taken back. Give room_ids (from list_notify_rooms), company_codes, or both. Use a new, unique biz_msg_id for each message; repeating a call with the same one sends nothing more and returns the current status.',
    '向群聊推送消息，会对外发送，发出后不能撤回。须提供 room_ids（来自 list_notify_rooms）或 company_codes。每条消息使用新的、唯一的 biz_msg_id；用同一 biz_msg_id 重复调用不会再次发送，只返回当前状态。',
  ),
  bizMsgId: msg(
    'Your id for this message, unique in the company, such as an order number with the event and time',
    '这条消息的业务编号，企业内唯一，例如单号加事件和时间',
  ),
  roomIds: msg('The rooms to send to', '目标群的 room_id'),
  companyCodes: msg('Customer codes: sends to every room of each', '客户代码：发送到这些客户的全部群'),
  content: msg('The message. A long one is sent in several parts', '消息正文，过长时分多条发送'),
  format: msg('How the content is written. QQ shows Markdown as plain text', '正文格式。QQ 按纯文本显示 Markdown'),
  attachments: msg(
    'Files, each as an http(s) url with an optional name',
    '附件，每项为 http(s) 地址 url 和可选的 name',
  ),
  mentionAll: msg('Mention everyone in the room', '是否 @所有人'),
  accepted: msg(
    'Notification {id} was accepted and is queued for {queued, plural, one {# room} other {# rooms}}. It has not arrived yet.',
    '通知 {id} 已受理，{queued} 个群排队发送中，尚未送达。',
  ),
  repeated: msg(
    'Notification {id} was accepted before (duplicate: true), so nothing new was queued. Its status now:',
    '通知 {id} 此前已受理（duplicate: true），未新建投递。当前状态：',
  ),
  differs: msg(
    'Not sent: biz_msg_id {id} was already used with other content, recipients or caller (duplicate: true, content_differs: true). Call again with a new biz_msg_id.',
    '未发送：biz_msg_id {id} 已被内容、目标或调用方不同的通知使用（duplicate: true, content_differs: true）。请换一个新的 biz_msg_id 重新调用。',
  ),
  timedOut: msg(
    'The call timed out and its result is unconfirmed. Repeat it with the same biz_msg_id, which cannot send twice.',
    '处理超时，结果未确认；如需重试请使用相同 biz_msg_id，不会重复发送',
  ),
  receiptTitle: msg('Notification receipt', '通知回执'),
  receiptDescription: msg(
    'The current status of each delivery of a notification that this caller sent.',
    '查询本调用方所发通知的各条投递的当前状态。',
  ),
  receipt: msg('Notification {id}:', '通知 {id}：'),
}

export const notifyErrors = {
  noTarget: msg('Give room_ids or company_codes', 'room_ids 与 company_codes 至少提供一个'),
  noRoom: msg(
    'The room "{id}" does not exist or is unavailable. list_notify_rooms gives the room ids. Nothing was sent',
    '群不存在或不可用：「{id}」。可用 list_notify_rooms 查询 room_id。本次未发送',
  ),
  noRoomsOfCustomer: msg(
    'The customer "{code}" does not exist or has no available room. Nothing was sent',
    '客户「{code}」不存在或没有可用的群。本次未发送',
  ),
  tooManyRooms: msg(
    'That is {count} rooms, and one notification can go to {limit}',
    '目标共 {count} 个群，一条通知最多发送到 {limit} 个群',
  ),
  sampleRoom: msg(
    '"{name}" is a sample room with no address, so it cannot receive messages. Add a real room at {url}',
    '「{name}」是示例群，没有推送地址，不能接收消息。请在 {url} 添加真实的群',
  ),
  allBlocked: msg(
    'Nothing was sent: every room is blocked. An admin can correct the address, or send a test message, at {url}',
    '本次未发送：目标群均已受阻。管理员可在 {url} 修改地址或发送测试消息',
  ),
  base64: msg('MCP does not take base64 attachments; use url instead', 'MCP 不支持 base64 附件，请改用 url'),
  noAttachmentUrl: msg('Each attachment needs a url', '每个附件都须提供 url'),
  longAttachmentUrl: msg("An attachment's url may have {limit} characters", '附件的 url 最长 {limit} 个字符'),
  outOfNotifications: msg(
    "This month's notification allowance does not cover {count, plural, one {# more delivery} other {# more deliveries}}. Nothing was sent",
    '本月推送通知额度不足（本次需要 {count} 条）。本次未发送',
  ),
  nameTaken: msg('This channel already has a room named "{name}"', '该渠道下已有名为「{name}」的群'),
  codeTaken: msg('There is already a customer with the code {code}', '客户代码 {code} 已存在'),
  customerHasRooms: msg(
    'This customer still has rooms. Move or delete them first',
    '该客户名下还有群，请先转移或删除这些群',
  ),
  internalWithCustomer: msg(
    "An internal room sees every customer's orders, so it cannot belong to one customer",
    '内部群可查看所有客户的订单，不能同时属于某个客户',
  ),
  needsGroup: msg("A QQ room needs the group's number", 'QQ 群须填写群号'),
  groupNumber: msg("give the group's number, in digits", '须为数字群号'),
  webhookSecret: msg(
    'A signing secret is "whsec_" followed by base64. Leave it out to have one made',
    '签名密钥须为 whsec_ 加 base64 文本；留空则自动生成',
  ),
  roomPaused: msg('The room is switched off', '该群已停用'),
  notUnknown: msg('Only an unknown delivery can be marked as arrived', '只有结果未知的投递可以标记为已送达'),
  notResendable: msg('Only a failed or unknown delivery can be resent', '只有失败或结果未知的投递可以重发'),
}

export const deliveryReasons = {
  roomDeleted: msg('The room was deleted', '该群已删除'),
  roomPaused: notifyErrors.roomPaused,
  roomMoved: msg("The room's customer changed after this message was accepted", '这条消息受理后，该群所属的客户已变更'),
  roomBlocked: msg(
    'The room is blocked. Correct its address or send a test message, then resend',
    '该群已受阻。请修改地址或发送测试消息后重发',
  ),
  interrupted: msg(
    'The server stopped while sending. Look in the room before resending',
    '发送过程中服务中断，请先到群里确认再决定是否重发',
  ),
  restored: msg(
    'Restored from a backup made while this was waiting. Look in the room before resending',
    '备份时该投递尚未完成，现已从备份恢复。请先到群里确认再决定是否重发',
  ),
  internal: msg('The message could not be prepared. The server log has the cause', '消息准备失败，原因见服务器日志'),
}

export const roomTexts = {
  test: msg(
    'This is a test message from {company}, sent by {sender}.',
    '这是一条来自 {company} 的测试消息，发送人：{sender}。',
  ),
  sampleCustomer: msg('Sample customer {letter}', '示例客户 {letter}'),
  sampleRoom: msg('Sample customer {letter} shipments', '示例客户 {letter} 业务群'),
}
