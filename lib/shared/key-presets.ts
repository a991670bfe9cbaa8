import { type Capability, capabilities } from './permissions'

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
