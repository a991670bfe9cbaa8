import { z } from 'zod'
import { type Capability, capabilities, switchStates } from '@/lib/shared/permissions'
import { idSchema, instantSchema, nameSchema } from '@/lib/shared/schema'

export const keySettingsSchema = z
  .object({
    name: nameSchema,
    capabilities: z.array(z.enum(capabilities)).max(50),
    /** Merged into the key's switches. */
    switches: z.record(z.string().max(100), z.enum(switchStates)),
    mcpAccess: z.boolean(),
    ratePerMinute: z.number().int().min(1).max(2_000_000_000).nullable(),
    categoryIds: z.array(idSchema).max(1000).nullable(),
    customerCode: nameSchema.nullable(),
    dottedNames: z.boolean(),
    compactList: z.boolean(),
    expiresAt: instantSchema.nullable(),
  })
  .partial()

export type KeySettings = z.output<typeof keySettingsSchema>

export interface KeyPreset {
  readonly capabilities: readonly Capability[]
  /** Tools that are off by default and that the preset switches on. */
  readonly enable: readonly string[]
  /** Everyone on a shared key shares its sessions and executions. */
  readonly personal: boolean
}

export const keyPresets = {
  business: { capabilities: ['knowledge', 'agent', 'skills', 'notify', 'orders'], enable: [], personal: false },
  coding: {
    capabilities: ['knowledge', 'subagents', 'workflows'],
    enable: [
      'run_agent',
      'create_session',
      'send_message',
      'delete_session',
      'workflow_start',
      'workflow_next_step',
      'workflow_control',
    ],
    personal: true,
  },
  custom: { capabilities, enable: [], personal: false },
} as const satisfies Record<string, KeyPreset>
