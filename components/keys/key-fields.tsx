'use client'

import { type ReactNode, useId } from 'react'
import { CheckboxGroupField, FieldRow, NumberField, SelectField, SwitchField, TextField } from '@/components/patterns'
import { useFormat, useOperation, useT } from '@/components/shell'
import { keyFormMessages as f, keyMessages as m } from '@/lib/shared/messages/keys'
import { expiryDays, type KeyValues } from './key-values'

interface LimitFieldsProps {
  values: KeyValues
  planRate: number | null
  /** An existing key may be given a time that has passed, which expires it now. */
  allowPast?: boolean
}

export function LimitFields({ values, planRate, allowPast }: LimitFieldsProps): ReactNode {
  const t = useT()
  const format = useFormat()
  const expiries = [
    { value: 'never', label: t(m.noExpiry) },
    ...expiryDays.map((days) => ({ value: days, label: t(f.inDays, { days }) })),
    { value: 'at', label: t(f.atTime) },
  ]
  return (
    <>
      <FieldRow>
        <SelectField name="expiry" label={t(m.expiry)} options={expiries} />
        <NumberField
          name="ratePerMinute"
          label={t(m.rate)}
          min={1}
          placeholder={planRate === null ? t(m.noLimit) : String(planRate)}
          hint={planRate !== null && t(f.planRate, { rate: planRate })}
          validate={(rate) => (Number.isInteger(rate) ? undefined : t(f.wholeNumber))}
        />
      </FieldRow>
      {values.expiry === 'at' && (
        <TextField
          required
          name="expiresAt"
          type="datetime-local"
          max="9999-12-31T23:59"
          label={t(f.expiresAt, { zone: format.timeZone })}
          validate={(local) => (allowPast || Date.parse(format.instant(local)) > Date.now() ? undefined : t(f.past))}
        />
      )}
    </>
  )
}

export function ScopeFields({ values }: { values: KeyValues }): ReactNode {
  const t = useT()
  const listId = useId()
  const customers = useOperation('customers.names', {}).data?.items
  const categories = useOperation('knowledge.categories', {}).data?.items
  return (
    <>
      <SwitchField name="limitCategories" label={t(f.limitCategories)} />
      {values.limitCategories && (
        <CheckboxGroupField
          required
          name="categoryIds"
          label={t(f.categories)}
          hint={categories?.length === 0 && t(f.noCategories)}
          options={categories?.map(({ id, name }) => ({ value: id, label: name })) ?? []}
        />
      )}
      <TextField name="customerCode" label={t(f.customer)} hint={t(f.customerHint)} maxLength={100} list={listId} />
      <datalist id={listId}>
        {customers?.map(({ code, name }) => (
          <option key={code} value={code} label={name} />
        ))}
      </datalist>
      <SwitchField name="mcpAccess" label={t(f.mcpAccess)} hint={t(f.mcpAccessHint)} />
      <SwitchField name="dottedNames" label={t(f.dottedNames)} hint={t(f.dottedNamesHint)} />
      <SwitchField name="compactList" label={t(f.compactList)} hint={t(f.compactListHint)} />
    </>
  )
}
