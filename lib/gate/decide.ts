import type { Message } from '@/lib/shared/i18n'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import type { SwitchState } from '@/lib/shared/permissions'
import type { Caller } from './caller'
import type { Member } from './rights'
import type { Tool } from './tool'

export interface Obstacle {
  readonly kind: 'plan' | 'capability' | 'switch' | 'offline' | 'withheld' | 'permission'
  readonly message: Message
}

export const switchOf = ({ policy, ref }: Caller, tool: Tool): SwitchState =>
  policy.switches.get(tool.follows ?? tool.name) ?? (tool.onByDefault && !ref.stdio ? 'on' : 'off')

const permits = ({ role }: Member, { permission, roleIds }: Tool): boolean =>
  (permission?.some((one) => role.permissions.has(one)) ?? true) && (roleIds?.includes(role.id) ?? true)

/** The one answer to "may this caller use this tool, and if not, why": for lists, calls and the status check. */
export function obstacleTo(caller: Caller, tool: Tool): Obstacle | undefined {
  if (tool.compactOnly) return caller.policy.compactList ? undefined : { kind: 'switch', message: m.toolOff }
  if (tool.flagship && !caller.company.plan.flagshipTools) return { kind: 'plan', message: m.toolNotInPlan }
  if (!caller.policy.capabilities.has(tool.capability)) return { kind: 'capability', message: m.capabilityMissing }
  if (switchOf(caller, tool) === 'off') return { kind: 'switch', message: m.toolOff }
  if (tool.skill && caller.rights.offlineSkills.has(tool.name)) return { kind: 'offline', message: m.toolOffline }
  if (tool.withheld) return { kind: 'withheld', message: tool.withheld }
  if (!caller.limitedBy.every((member) => permits(member, tool)))
    return { kind: 'permission', message: m.toolForbidden }
  return undefined
}
