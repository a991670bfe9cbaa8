import { expect, test } from 'vitest'
import { sendNotification } from './send-notification'

test('a timeout tells the caller to retry with the same id, in the words that clients match', () => {
  expect(sendNotification.timeoutMessage).toMatchObject({
    'zh-CN': '处理超时，结果未确认；如需重试请使用相同 biz_msg_id，不会重复发送',
  })
})
