import type { ChannelKind } from '@/lib/features/notify/schema'
import type { Channel } from './channel'
import { dingtalk } from './dingtalk'
import { feishu } from './feishu'
import { qq } from './qq'
import { webhook } from './webhook'
import { wework } from './wework'

export const channels = { wework, qq, feishu, dingtalk, webhook } satisfies Record<ChannelKind, Channel>
