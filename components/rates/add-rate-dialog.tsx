'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { FieldRow, FormDialog, NumberField, SelectField, TextField } from '@/components/patterns'
import { useAction, useFormat, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { rateFields as f } from '@/lib/shared/messages/rates'
import { ratesConsole as m, shortSourceNames } from '@/lib/shared/messages/rates-console'

const sources = ['company', 'customs'] as const

export function AddRateDialog(): ReactNode {
  const t = useT()
  const today = useFormat().date(Date.now())
  const save = useAction('rates.save', { success: common.saved })
  const source = 'company' as (typeof sources)[number]
  return (
    <FormDialog
      trigger={
        <Button variant="primary" icon={Plus}>
          {t(m.add)}
        </Button>
      }
      title={t(m.add)}
      description={t(m.addHint)}
      defaultValues={{ source, date: today, month: today.slice(0, 7), unit: 1, base: 'USD', rate: '', quote: 'CNY' }}
      onSubmit={({ month, date, ...rate }) =>
        save.mutateAsync({ ...rate, date: rate.source === 'customs' ? `${month}-01` : date })
      }
    >
      {(values) => (
        <>
          <FieldRow>
            <SelectField
              name="source"
              label={t(f.source)}
              options={sources.map((value) => ({ value, label: t(shortSourceNames[value]) }))}
            />
            {values.source === 'customs' ? (
              <TextField key="month" name="month" type="month" label={t(m.month)} hint={t(m.monthHint)} required />
            ) : (
              <TextField key="date" name="date" type="date" label={t(f.date)} required />
            )}
          </FieldRow>
          <FieldRow>
            <NumberField name="unit" label={t(f.unit)} min={1} required />
            <TextField name="base" label={t(f.base)} required />
          </FieldRow>
          <FieldRow>
            <TextField name="rate" inputMode="decimal" label={t(f.rate)} required />
            <TextField name="quote" label={t(f.quote)} required />
          </FieldRow>
          <p className="font-mono text-muted-foreground">{`${values.unit ?? ''} ${values.base} = ${values.rate || '…'} ${values.quote}`}</p>
        </>
      )}
    </FormDialog>
  )
}
