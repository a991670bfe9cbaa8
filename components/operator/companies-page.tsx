'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { LinkDialog } from '@/components/members/link-dialog'
import { RegionFields } from '@/components/members/region-fields'
import {
  DataTable,
  FieldRow,
  FormDialog,
  Page,
  SearchFilter,
  SelectField,
  SelectFilter,
  TextField,
  useList,
} from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useOperation, useSession, useT } from '@/components/shell'
import { Badge, Button, Code, type Option } from '@/components/ui'
import { meters } from '@/lib/features/members/schema'
import { common } from '@/lib/shared/messages/common'
import { usageTexts } from '@/lib/shared/messages/members-console'
import { companyTexts as m } from '@/lib/shared/messages/operator-console'
import { CompanyDrawer } from './company-drawer'

type Summary = OperationOutput<'operator.listCompanies'>['items'][number]

function AddCompany({ plans }: { plans: readonly Option[] }): ReactNode {
  const t = useT()
  const { locale, timeZone } = useSession().company
  const create = useAction('operator.createCompany')
  const plan = (plans.find(({ value }) => value === 'flagship') ?? plans[0])?.value
  return (
    <>
      <FormDialog
        trigger={
          <Button variant="primary" icon={Plus} disabled={!plan}>
            {t(m.add)}
          </Button>
        }
        title={t(m.add)}
        description={t(m.addHint)}
        submitLabel={t(common.create)}
        defaultValues={{ name: '', code: '', username: 'admin', plan, locale, timeZone }}
        onSubmit={(values) => create.mutateAsync(values)}
      >
        <TextField name="name" label={t(common.name)} required maxLength={100} />
        <TextField name="code" label={t(m.code)} hint={t(m.codeHint)} required maxLength={50} />
        <FieldRow>
          <TextField name="username" label={t(m.admin)} required maxLength={100} />
          <SelectField name="plan" label={t(m.plan)} options={plans} />
        </FieldRow>
        <RegionFields timeZone={timeZone} />
      </FormDialog>
      <LinkDialog from={create} />
    </>
  )
}

function State({ suspended, planExpiresAt }: Summary): ReactNode {
  const t = useT()
  if (suspended) return <Badge tone="danger">{t(m.suspended)}</Badge>
  const expired = planExpiresAt !== null && Date.parse(planExpiresAt) <= Date.now()
  return <Badge tone={expired ? 'warning' : 'success'}>{t(expired ? m.expired : m.active)}</Badge>
}

export function CompaniesPage(): ReactNode {
  const t = useT()
  const format = useFormat()
  const list = useList(['q', 'planId'])
  const companies = useOperation(
    'operator.listCompanies',
    { ...list.filters, page: list.page, limit: list.limit },
    { keepPrevious: true },
  )
  const plans = (useOperation('operator.listPlans', {}).data?.items ?? []).map(({ id }) => ({ value: id, label: id }))
  const usageColumns = meters.map((meter) => ({
    header: t(usageTexts[meter]),
    align: 'right' as const,
    hideBelow: 'xl' as const,
    cell({ usage }: Summary) {
      const { used = 0, limit = null } = usage.find((reading) => reading.meter === meter) ?? {}
      return limit === null ? format.compact(used) : `${format.compact(used)} / ${format.compact(limit)}`
    },
  }))
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={<AddCompany plans={plans} />}>
      <DataTable
        label={t(m.title)}
        list={list}
        query={companies}
        rows={companies.data?.items}
        total={companies.data?.total}
        onOpen={list.select}
        filters={
          <>
            <SearchFilter list={list} name="q" label={t(m.search)} />
            <SelectFilter list={list} name="planId" label={t(m.plan)} options={plans} />
          </>
        }
        columns={[
          { header: t(common.name), cell: (row) => row.name, grow: true },
          { header: t(m.code), cell: (row) => <Code>{row.code}</Code>, hideBelow: 'sm' },
          { header: t(m.plan), cell: (row) => row.planId },
          { header: t(common.status), cell: (row) => <State {...row} /> },
          { header: t(m.members), cell: (row) => format.number(row.members), align: 'right', hideBelow: 'md' },
          { header: t(m.recentCalls), cell: (row) => format.number(row.recentCalls), align: 'right', hideBelow: 'md' },
          ...usageColumns,
        ]}
      />
      {list.selected && <CompanyDrawer key={list.selected} list={list} id={list.selected} plans={plans} />}
    </Page>
  )
}
