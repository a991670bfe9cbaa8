import type { Format, OperationInput } from '@/components/shell'
import type { Capability } from '@/lib/shared/permissions'
import type { Key } from './types'

export const expiryDays = ['7', '30', '90', '365'] as const

/** The fields that making and editing a key share. */
export interface KeyValues {
  name: string
  expiry: 'never' | 'at' | (typeof expiryDays)[number]
  expiresAt: string
  ratePerMinute: number | null
  mcpAccess: boolean
  limitCategories: boolean
  categoryIds: string[]
  customerCode: string
  dottedNames: boolean
  compactList: boolean
}

export interface NewKeyValues extends KeyValues {
  preset: 'business' | 'coding' | 'custom'
  capabilities: Capability[]
  memberId: string
}

type Settings = Omit<OperationInput<'keys.update'>, 'id'> & { name: string }

export const valuesOf = (key: Key | undefined, format: Format): KeyValues => ({
  name: key?.name ?? '',
  expiry: key?.expiresAt ? 'at' : 'never',
  expiresAt: key?.expiresAt ? format.local(key.expiresAt) : '',
  ratePerMinute: key?.ratePerMinute ?? null,
  mcpAccess: key?.mcpAccess ?? true,
  limitCategories: Boolean(key?.categoryIds),
  categoryIds: key?.categoryIds ?? [],
  customerCode: key?.customerCode ?? '',
  dottedNames: key?.dottedNames ?? false,
  compactList: key?.compactList ?? false,
})

function expiryOf({ expiry, expiresAt }: KeyValues, format: Format): string | null {
  if (expiry === 'never') return null
  return expiry === 'at' ? format.instant(expiresAt) : new Date(Date.now() + Number(expiry) * 86_400_000).toISOString()
}

export const settingsOf = (values: KeyValues, format: Format): Settings => ({
  name: values.name,
  expiresAt: expiryOf(values, format),
  ratePerMinute: values.ratePerMinute,
  mcpAccess: values.mcpAccess,
  categoryIds: values.limitCategories ? values.categoryIds : null,
  customerCode: values.customerCode.trim() || null,
  dottedNames: values.dottedNames,
  compactList: values.compactList,
})

/** Only what the form changed, so that saving a name cannot undo another admin's limit. */
export function changedSettings(before: KeyValues, after: KeyValues, format: Format): Partial<Settings> {
  const old: Record<string, unknown> = settingsOf(before, format)
  return Object.fromEntries(
    Object.entries(settingsOf(after, format)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name]),
    ),
  )
}
