'use client'

import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { FieldRow, Form, Loaded, NumberField, Page, TextField } from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useOperation, useT } from '@/components/shell'
import { Button, Card, Notice } from '@/components/ui'
import { MAX_RETENTION_DAYS } from '@/lib/features/members/schema'
import { common } from '@/lib/shared/messages/common'
import { settingsTexts as m } from '@/lib/shared/messages/members-console'
import { RegionFields } from './region-fields'
import { RemoveSampleDialog } from './remove-sample-dialog'
import { UsageMeters } from './usage-meters'

const retentions = ['callRetentionDays', 'runRetentionDays'] as const

function CompanyForm({ company }: { company: OperationOutput<'company.get'> }): ReactNode {
  const t = useT()
  const router = useRouter()
  const update = useAction('company.update', { success: common.saved, onSuccess: () => router.refresh() })
  const { name, locale, timeZone, callRetentionDays, runRetentionDays } = company
  return (
    <Form
      defaultValues={{ name, locale, timeZone, callRetentionDays, runRetentionDays }}
      onSubmit={(values) => update.mutateAsync(values)}
    >
      {(values) => (
        <>
          <TextField name="name" label={t(common.name)} required maxLength={100} />
          <RegionFields timeZone={timeZone} />
          <FieldRow>
            {retentions.map((field) => (
              <NumberField
                key={field}
                name={field}
                label={t(m[field])}
                hint={t(m[`${field}Hint`])}
                placeholder={t(m.forEver)}
                min={1}
                max={MAX_RETENTION_DAYS}
                step={1}
              />
            ))}
          </FieldRow>
          {retentions.map((field) => {
            const days = values[field] ?? 0
            const isShorter = days > 0 && days < (company[field] ?? Infinity)
            return (
              isShorter && (
                <Notice key={field} tone="warning">
                  {t(m[`${field}Loses`], { days })}
                </Notice>
              )
            )
          })}
        </>
      )}
    </Form>
  )
}

function SampleData(): ReactNode {
  const t = useT()
  const present = useOperation('sample.get', {}).data?.present
  const add = useAction('sample.add', { success: common.saved })
  if (present === undefined) return null
  const action = present ? (
    <RemoveSampleDialog variant="danger" />
  ) : (
    <Button loading={add.isPending} onClick={() => add.mutate({})}>
      {t(m.addSample)}
    </Button>
  )
  return <Card title={t(m.sample)} description={t(present ? m.samplePresent : m.sampleAbsent)} actions={action} />
}

export function SettingsPage(): ReactNode {
  const t = useT()
  const format = useFormat()
  const query = useOperation('company.get', {})
  return (
    <Page narrow title={t(m.title)} description={t(m.intro)}>
      <Loaded query={query}>
        {(company) => (
          <>
            <Card title={t(m.company)} description={t(m.code, { code: company.code })}>
              <CompanyForm company={company} />
            </Card>
            <Card
              title={t(m.plan, { plan: company.plan.id })}
              description={
                company.planExpiresAt
                  ? t(m.planUntil, { date: format.dateTime(company.planExpiresAt) })
                  : t(m.planOpenEnded)
              }
            >
              <UsageMeters usage={company.usage} />
            </Card>
            <SampleData />
          </>
        )}
      </Loaded>
    </Page>
  )
}
