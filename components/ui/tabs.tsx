'use client'

import { Tabs as Base } from '@base-ui/react/tabs'
import type { ReactNode } from 'react'

interface TabsProps<Value extends string> {
  tabs: readonly { value: Value; label: ReactNode; content: ReactNode }[]
  /** Leave `value` and `onChange` out, and the tabs keep their own state. */
  value?: Value
  onChange?: (value: Value) => void
}

export function Tabs<Value extends string>({ tabs, value, onChange }: TabsProps<Value>): ReactNode {
  return (
    <Base.Root
      defaultValue={tabs[0]?.value}
      value={value}
      onValueChange={(next) => onChange?.(next as Value)}
      className="min-w-0"
    >
      <Base.List className="flex flex-wrap gap-x-5 shadow-[inset_0_-1px_var(--color-border)]">
        {tabs.map((tab) => (
          <Base.Tab
            key={tab.value}
            value={tab.value}
            className="flex h-9 shrink-0 items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 font-medium text-muted-foreground -outline-offset-2 hover:text-foreground data-active:border-accent data-active:text-foreground"
          >
            {tab.label}
          </Base.Tab>
        ))}
      </Base.List>
      {tabs.map((tab) => (
        <Base.Panel key={tab.value} value={tab.value} className="space-y-4 pt-4">
          {tab.content}
        </Base.Panel>
      ))}
    </Base.Root>
  )
}
