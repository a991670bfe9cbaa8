'use client'

import { useQueryState } from 'nuqs'
import type { ComponentProps, ReactNode } from 'react'
import { Tabs } from '@/components/ui'

/** Tabs whose choice is kept in the address, as `?tab=`. */
export function UrlTabs({ tabs }: Pick<ComponentProps<typeof Tabs>, 'tabs'>): ReactNode {
  const [tab, setTab] = useQueryState('tab')
  const first = tabs[0]?.value
  const value = tabs.find((one) => one.value === tab)?.value ?? first
  return <Tabs tabs={tabs} value={value} onChange={(next) => setTab(next === first ? null : next)} />
}
