'use client'

import { Search } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useT } from '@/components/shell'
import { cn, Input, type Option, Select } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import type { List } from './use-list'
import { TYPING_PAUSE_MS } from './use-settled'

interface FilterProps<Filter extends string> {
  list: List<Filter>
  name: NoInfer<Filter>
}

export function SearchFilter<Filter extends string>({
  list,
  name,
  label,
}: FilterProps<Filter> & { label?: string }): ReactNode {
  const t = useT()
  const [draft, setDraft] = useState<string | null>(null)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)
  useEffect(() => () => clearTimeout(timer.current), [])
  const type = (text: string) => {
    setDraft(text)
    clearTimeout(timer.current)
    timer.current = setTimeout(() => {
      list.setFilter(name, text)
      setDraft(null)
    }, TYPING_PAUSE_MS)
  }
  return (
    <div className="relative max-sm:flex-1 max-sm:basis-48 sm:w-64">
      <Search className="pointer-events-none absolute top-2 left-2.5 text-muted-foreground" />
      <Input
        type="search"
        aria-label={label ?? t(common.search)}
        placeholder={label ?? t(common.search)}
        value={draft ?? list.filters[name] ?? ''}
        onChange={(event) => type(event.target.value)}
        className="pl-8"
      />
    </div>
  )
}

/** The label doubles as the option that lifts the filter. */
export function SelectFilter<Filter extends string>({
  list,
  name,
  label,
  options,
}: FilterProps<Filter> & { label: string; options: readonly Option[] }): ReactNode {
  const t = useT()
  const value = list.filters[name] ?? ''
  // A shared link may name a value that is no longer offered; the filter still applies, so it must still show.
  const known = !value || options.some((option) => option.value === value)
  return (
    <Select
      aria-label={label}
      placeholder={t(common.anyOf, { label })}
      options={known ? options : [...options, { value, label: value }]}
      value={value}
      onChange={(event) => list.setFilter(name, event.target.value)}
      className={cn(
        'filter-choice max-sm:flex-1 max-sm:basis-36 sm:max-w-56 sm:[&>select]:field-sizing-content',
        value && '[&>select]:border-accent',
      )}
    />
  )
}

/** Its value is YYYY-MM-DD; `useFormat().instant` gives the start of that day in the company's zone. */
export function DateFilter<Filter extends string>({
  list,
  name,
  label,
  withTime,
}: FilterProps<Filter> & { label: string; withTime?: boolean }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Input is the control
    <label className="filter-choice flex items-center gap-1.5 whitespace-nowrap text-muted-foreground max-sm:w-full">
      <span className="max-sm:w-14 max-sm:shrink-0">{label}</span>
      <Input
        type={withTime ? 'datetime-local' : 'date'}
        max={withTime ? '9999-12-31T23:59' : '9999-12-31'}
        value={list.filters[name] ?? ''}
        onChange={(event) => list.setFilter(name, event.target.value)}
        className={cn('sm:w-auto', list.filters[name] ? 'border-accent' : 'not-focus:text-muted-foreground')}
      />
    </label>
  )
}
