import { z } from 'zod'
import { notifyErrors } from '@/lib/shared/messages/notify'
import { because, nameSchema } from '@/lib/shared/schema'

export const channelKinds = ['wework', 'qq', 'feishu', 'dingtalk', 'webhook'] as const
export type ChannelKind = (typeof channelKinds)[number]

export const pushStates = ['ready', 'blocked', 'unknown'] as const
export type PushState = (typeof pushStates)[number]

export const deliveryStatuses = ['queued', 'sending', 'sent', 'failed', 'unknown'] as const
export type DeliveryStatus = (typeof deliveryStatuses)[number]

export const notificationSources = ['mcp', 'api', 'console', 'system'] as const
export type NotificationSource = (typeof notificationSources)[number]

/** Either one opens the notify tools and pages. */
export const notifyPermissions = ['partners', 'api'] as const

/** The form in which a customer's code is stored and compared, whatever its case or width. */
export const customerCode = (text: string): string => text.normalize('NFKC').trim().toUpperCase()

export const customerCodeSchema = nameSchema.overwrite(customerCode).max(100)

export const roomFields = {
  name: nameSchema,
  url: z.string().trim().min(1).max(2000),
  /** The signing secret, or the QQ bridge's access token. Null removes it. */
  secret: z.string().trim().min(1).max(500).nullable(),
  groupId: z
    .string()
    .trim()
    .refine((id) => /^\d{1,15}$/.test(id), because(notifyErrors.groupNumber)),
  /** A customer that does not exist yet is created. */
  customerCode: customerCodeSchema.nullable(),
  internal: z.boolean(),
  enabled: z.boolean(),
}
