'use client'

import type { ReactNode } from 'react'
import { UsageMeters } from '@/components/members/usage-meters'
import { DataTable, FormDialog, NumberField } from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useT } from '@/components/shell'
import { Button, Section } from '@/components/ui'
import { meters } from '@/lib/features/members/schema'
import { common } from '@/lib/shared/messages/common'
import { usageTexts } from '@/lib/shared/messages/members-console'
import { companyTexts as m } from '@/lib/shared/messages/operator-console'

export type Company = OperationOutput<'operator.getCompany'>
type Month = Company['history'][number]

export function CompanyUsage({ company: { id, usage, history } }: { company: Company }): ReactNode {
  const t = useT()
  const format = useFormat()
  const setExtra = useAction('operator.setExtra', { success: common.saved })
  const limited = usage.filter(({ limit }) => limit !== null)
  const extraDialog = limited.length > 0 && (
    <FormDialog
      trigger={<Button>{t(m.extra)}</Button>}
      title={t(m.extra)}
      description={t(m.extraHint)}
      size="sm"
      defaultValues={Object.fromEntries(limited.map(({ meter, extra }) => [meter, extra]))}
      onSubmit={(extra) => setExtra.mutateAsync({ id, extra })}
    >
      {limited.map(({ meter }) => (
        <NumberField key={meter} name={meter} label={t(usageTexts[meter])} required min={0} step={1} />
      ))}
    </FormDialog>
  )
  return (
    <>
      <Section title={t(m.thisMonth)} actions={extraDialog}>
        <UsageMeters usage={usage} />
      </Section>
      <Section title={t(m.byMonth)}>
        <DataTable
          label={t(m.byMonth)}
          rows={history}
          rowId={(row) => row.month}
          columns={[
            { header: t(m.month), cell: (row) => row.month },
            ...meters.map((meter) => ({
              header: t(usageTexts[meter]),
              cell: (row: Month) => format.number(row[meter]),
              align: 'right' as const,
            })),
          ]}
        />
      </Section>
    </>
  )
}
