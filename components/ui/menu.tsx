'use client'

import { Menu as Base } from '@base-ui/react/menu'
import { Check, Ellipsis, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { common } from '@/lib/shared/messages/common'
import { IconButton } from './button'
import { cn } from './cn'
import type { Option } from './input'
import { useT } from './locale'

const item =
  'flex h-8 cursor-pointer select-none items-center gap-2 rounded px-2 outline-none data-disabled:opacity-50 data-highlighted:bg-muted'

interface MenuProps {
  /** A button; three dots unless given. */
  trigger?: ReactElement
  align?: 'start' | 'end'
  children: ReactNode
}

export function Menu({ trigger, align = 'end', children }: MenuProps): ReactNode {
  const t = useT()
  return (
    <Base.Root>
      <Base.Trigger render={trigger ?? <IconButton icon={Ellipsis} size="sm" label={t(common.actions)} />} />
      <Base.Portal>
        <Base.Positioner align={align} sideOffset={4} className="z-50">
          <Base.Popup className="max-h-(--available-height) min-w-44 overflow-y-auto rounded-lg border bg-surface p-1 shadow-lg outline-none">
            {children}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  )
}

interface MenuItemProps {
  icon?: LucideIcon
  onClick?: () => void
  /** Makes the item a plain link, such as a download. */
  href?: string
  danger?: boolean
  disabled?: boolean
  children: ReactNode
}

export function MenuItem({ icon: Icon, href, danger, children, ...props }: MenuItemProps): ReactNode {
  // biome-ignore lint/a11y/useAnchorContent: the item renders its children into the link
  const link = href ? <a href={href} /> : undefined
  return (
    <Base.Item {...props} render={link} className={cn(item, danger && 'text-danger')}>
      {Icon && <Icon className={cn(!danger && 'text-muted-foreground')} />}
      {children}
    </Base.Item>
  )
}

export function MenuSeparator(): ReactNode {
  return <Base.Separator className="-mx-1 my-1 border-t" />
}

interface MenuChoiceProps<Value extends string> {
  label: string
  value: Value
  options: readonly Option<Value>[]
  onChange: (value: Value) => void
}

export function MenuChoice<Value extends string>({
  label,
  value,
  options,
  onChange,
}: MenuChoiceProps<Value>): ReactNode {
  return (
    <Base.Group>
      <Base.GroupLabel className="px-2 py-1 text-muted-foreground text-xs">{label}</Base.GroupLabel>
      <Base.RadioGroup value={value} onValueChange={(next) => onChange(next as Value)}>
        {options.map((option) => (
          <Base.RadioItem key={option.value} value={option.value} closeOnClick className={cn(item, 'justify-between')}>
            {option.label}
            <Base.RadioItemIndicator>
              <Check />
            </Base.RadioItemIndicator>
          </Base.RadioItem>
        ))}
      </Base.RadioGroup>
    </Base.Group>
  )
}
