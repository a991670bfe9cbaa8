import { setTimeout as sleep } from 'node:timers/promises'
import { type ChatChannel, type ChatService, startChatService } from './chat-services'
import type { Company, KeyClient, Loose } from './gatehouse'

/** Lets the first company's rooms reach the loopback chat services. */
export const roomsEnv = { GATEHOUSE_OUTBOUND_ALLOW: '127.0.0.1' }

let rooms = 0

/** A room of the company, with the chat service behind it. `settings` go to `rooms.create`. */
export async function addRoom(
  company: Company,
  channel: ChatChannel = 'webhook',
  settings: object = {},
): Promise<ChatService & { id: string }> {
  const service = await startChatService(channel)
  service.server.unref()
  const { id } = await company.admin.do('rooms.create', { name: `Room ${++rooms}`, ...service.room, ...settings })
  return { ...service, id }
}

/** A notification's receipt, once nothing in it is queued or being sent. */
export async function finalReceipt(key: KeyClient, bizMsgId: string): Promise<Loose> {
  for (;;) {
    const { data, message } = await key.api(`/notifications/${encodeURIComponent(bizMsgId)}`)
    if (!data) throw new Error(message)
    if (data.summary.queued + data.summary.sending === 0) return data
    await sleep(50)
  }
}
