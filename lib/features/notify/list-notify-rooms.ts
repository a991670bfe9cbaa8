import { z } from 'zod'
import { defineTool } from '@/lib/gate/tool'
import { roomToolMessages as m } from '@/lib/shared/messages/notify'
import { described, pageFields } from '@/lib/shared/schema'
import { searchable, visibleRooms } from './directory'
import { roomsPage } from './queue'
import { channelKinds, notifyPermissions, pushStates } from './schema'

const roomSchema = z.object({
  channel: z.enum(channelKinds),
  instance_id: z.string(),
  room_id: z.string(),
  room_name: z.string(),
  company_code: z.string().nullable(),
  company_name: z.string().nullable(),
  internal: z.boolean(),
  push_state: z.enum(pushStates),
  sample: z.boolean(),
})

function roomLine(room: z.output<typeof roomSchema>): string {
  const owner = room.company_code ? ` company_code=${room.company_code} (${room.company_name})` : ''
  const facts = `room_id=${room.room_id} channel=${room.channel} instance_id=${room.instance_id}`
  return `- ${room.room_name}: ${facts} push_state=${room.push_state}${room.internal ? ' internal' : owner}`
}

export const listNotifyRooms = defineTool({
  name: 'list_notify_rooms',
  title: m.title,
  description: m.description,
  capability: 'notify',
  onByDefault: true,
  permission: notifyPermissions,
  effect: 'read',
  rest: { method: 'GET', path: '/rooms' },
  input: z.object({
    channel: described(z.enum(channelKinds).optional(), m.channel),
    keyword: described(z.string().trim().max(200).optional(), m.keyword),
    page: described(pageFields.page, m.page),
    limit: described(pageFields.limit, m.limit),
  }),
  output: z.object({
    items: z.array(roomSchema),
    total: z.number(),
    page: z.number(),
    limit: z.number(),
    notice: z.string().optional(),
  }),
  async run(ctx, { channel, keyword = '', page, limit }) {
    const visible = await visibleRooms(ctx)
    const part = searchable(keyword)
    const matching = visible.filter((room) => (!channel || room.channel === channel) && room.searchText.includes(part))
    const items = matching.slice((page - 1) * limit, page * limit).map((room) => ({
      channel: room.channel,
      instance_id: room.instanceId,
      room_id: room.id,
      room_name: room.name,
      company_code: room.customerCode,
      company_name: room.customerName,
      internal: room.internal,
      push_state: room.pushState,
      sample: room.sample,
    }))
    const meta = { total: matching.length, page, limit }
    const emptiness = visible.length === 0 ? m.none : m.noMatch
    const remark = matching.length === 0 ? emptiness : matching[0]?.sample && m.sample
    const notice = remark ? ctx.t(remark, roomsPage()) : undefined
    const heading = matching.length > 0 && ctx.t(m.found, { ...meta, pages: Math.ceil(meta.total / limit) })
    const text = [heading, ...items.map(roomLine), notice].filter(Boolean).join('\n')
    return { text, data: { items, ...meta, notice }, meta }
  },
})
