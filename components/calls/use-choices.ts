'use client'

import { useLocale, useOperation } from '@/components/shell'
import type { Option } from '@/components/ui'

// Names need not be unique, so each option also shows what is.
export const keyOption = ({ id, name, hint }: { id: string; name: string; hint: string }): Option => ({
  value: id,
  label: `${name} (sk-…${hint})`,
})

export const memberOption = ({ id, name, username }: { id: string; name: string; username: string }): Option => ({
  value: id,
  label: name === username ? name : `${name} (${username})`,
})

export function useChoices(enabled = true): Record<'keys' | 'members' | 'tools', Option[]> {
  const { compare } = new Intl.Collator(useLocale())
  const { keys = [], members = [], tools = [] } = useOperation('calls.choices', {}, { enabled }).data ?? {}
  const sorted = (options: Option[]) => options.sort((a, b) => compare(a.label, b.label))
  return {
    keys: sorted(keys.map(keyOption)),
    members: sorted(members.map(memberOption)),
    tools: sorted(tools.map((name) => ({ value: name, label: name }))),
  }
}
