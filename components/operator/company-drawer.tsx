'use client'

import type { ReactNode } from 'react'
import { LinkDialog } from '@/components/members/link-dialog'
import {
  ConfirmDialog,
  DetailDrawer,
  Form,
  type List,
  Loaded,
  SelectField,
  SwitchField,
  TextareaField,
  TextField,
} from '@/components/patterns'
import { linesOf } from '@/components/patterns/lines-of'
import { useAction, useFormat, useOperation, useSession, useT } from '@/components/shell'
import { Button, Notice, type Option, Tabs } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { companyTexts as m } from '@/lib/shared/messages/operator-console'
import { type Company, CompanyUsage } from './company-usage'

const useUpdate = () => useAction('operator.updateCompany', { success: common.saved })

function PlanForm({
  company: { id, planId, planExpiresAt },
  plans,
}: {
  company: Company
  plans: readonly Option[]
}): ReactNode {
  const t = useT()
  const format = useFormat()
  const update = useUpdate()
  return (
    <Form
      defaultValues={{ planId, lastDay: planExpiresAt ? format.date(planExpiresAt) : '' }}
      onSubmit={({ lastDay, ...values }) =>
        update.mutateAsync({ id, ...values, planExpiresAt: lastDay ? format.instant(`${lastDay}T23:59:59`) : null })
      }
    >
      <SelectField name="planId" label={t(m.plan)} options={plans} />
      <TextField name="lastDay" type="date" max="9998-12-31" label={t(m.lastDay)} hint={t(m.lastDayHint)} />
    </Form>
  )
}

const lists = ['outboundAllow', 'fetchAllow', 'fileRoots'] as const

function AccessForm({ company }: { company: Company }): ReactNode {
  const t = useT()
  const update = useUpdate()
  const { id, outboundAllow, fetchAllow, fileRoots, sharedModels } = company
  return (
    <Form
      defaultValues={{
        outboundAllow: outboundAllow.join('\n'),
        fetchAllow: fetchAllow.join('\n'),
        fileRoots: fileRoots.join('\n'),
        sharedModels,
      }}
      onSubmit={(values) =>
        update.mutateAsync({
          id,
          sharedModels: values.sharedModels,
          ...Object.fromEntries(lists.map((name) => [name, linesOf(values[name])])),
        })
      }
    >
      {company.first && <Notice>{t(m.firstCompany)}</Notice>}
      {lists.map((name) => (
        <TextareaField
          key={name}
          name={name}
          label={t(m[name])}
          hint={t(m[`${name}Hint`])}
          rows={2}
          spellCheck={false}
        />
      ))}
      {!company.first && <SwitchField name="sharedModels" label={t(m.sharedModels)} hint={t(m.sharedModelsHint)} />}
    </Form>
  )
}

function Suspension({ company: { id, name, suspended } }: { company: Company }): ReactNode {
  const t = useT()
  const update = useUpdate()
  if (suspended) return <Button onClick={() => update.mutate({ id, suspended: false })}>{t(m.restore)}</Button>
  return (
    <ConfirmDialog
      trigger={<Button variant="danger">{t(m.suspend)}</Button>}
      title={t(m.suspend)}
      description={t(m.suspendLoses, { name })}
      confirmLabel={t(m.suspend)}
      onConfirm={() => update.mutateAsync({ id, suspended: true })}
    />
  )
}

export function CompanyDrawer({ list, id, plans }: { list: List; id: string; plans: readonly Option[] }): ReactNode {
  const t = useT()
  const isOwn = useSession().company.id === id
  const query = useOperation('operator.getCompany', { id })
  const invite = useAction('operator.inviteAdmin')
  const newLink = (
    <Button size="sm" onClick={() => invite.mutate({ id })}>
      {t(m.newLink)}
    </Button>
  )
  return (
    <DetailDrawer
      list={list}
      title={query.data?.name ?? t(m.title)}
      description={query.data?.code}
      footer={query.data && !isOwn && <Suspension company={query.data} />}
    >
      <Loaded query={query}>
        {(company) => (
          <>
            {company.awaitsAdmin && <Notice action={newLink}>{t(m.awaitsAdmin)}</Notice>}
            <Tabs
              tabs={[
                { value: 'usage', label: t(m.usage), content: <CompanyUsage company={company} /> },
                { value: 'plan', label: t(m.plan), content: <PlanForm company={company} plans={plans} /> },
                { value: 'access', label: t(m.access), content: <AccessForm company={company} /> },
              ]}
            />
          </>
        )}
      </Loaded>
      <LinkDialog from={invite} />
    </DetailDrawer>
  )
}
