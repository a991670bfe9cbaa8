import { msg } from '@/lib/shared/i18n'

export const channelMessages = {
  errorCode: msg('The channel answered with error {code}: {detail}', '渠道返回错误 {code}：{detail}'),
  httpStatus: msg('The channel answered with HTTP {status}', '渠道返回 HTTP {status}'),
  unreadable: msg(
    'The answer was not in this channel’s format. Check the room’s channel and address',
    '对方的答复不是该渠道的格式，请检查群的渠道和地址',
  ),
  attachmentStatus: msg(
    'The attachment "{name}" could not be downloaded: HTTP {status}',
    '附件「{name}」下载失败：HTTP {status}',
  ),
  seeAbove: msg('Please read the message above.', '请查看上方消息。'),
}
