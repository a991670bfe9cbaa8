'use client'

import { Pencil, Plus, Trash2 } from 'lucide-react'
import Link from 'next/link'
import type { ReactElement, ReactNode } from 'react'
import {
  type Column,
  ConfirmDialog,
  DataTable,
  FormDialog,
  NumberField,
  Page,
  SwitchField,
  TextField,
} from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useOperation, useT } from '@/components/shell'
import { Button, IconButton } from '@/components/ui'
import { MAX_LIMIT } from '@/lib/features/operator/schema'
import { common } from '@/lib/shared/messages/common'
import { usageTexts } from '@/lib/shared/messages/members-console'
import { planTexts as m, planHeaders } from '@/lib/shared/messages/operator-console'

type Plan = OperationOutput<'operator.listPlans'>['items'][number]

const switches = ['mcp', 'flagshipTools'] as const
const limits = ['callsPerMinute', 'knowledgeEntries', 'monthlyTokens', 'monthlyPoints', 'monthlyNotifications'] as const

const newPlan: Plan = {
  id: '',
  companies: 0,
  mcp: true,
  flagshipTools: false,
  callsPerMinute: null,
  knowledgeEntries: null,
  monthlyTokens: null,
  monthlyPoints: null,
  monthlyNotifications: null,
}

function PlanDialog({ plan, trigger }: { plan?: Plan; trigger: ReactElement<{ onClick?: () => void }> }): ReactNode {
  const t = useT()
  const create = useAction('operator.createPlan', { success: common.saved })
  const update = useAction('operator.updatePlan', { success: common.saved })
  return (
    <FormDialog
      trigger={trigger}
      title={plan?.id ?? t(m.add)}
      description={t(m.emptyIsUnlimited)}
      defaultValues={plan ?? newPlan}
      onSubmit={({ id, companies: _, ...settings }) =>
        plan ? update.mutateAsync({ id, ...settings }) : create.mutateAsync({ name: id, ...settings })
      }
    >
      {!plan && <TextField name="id" label={t(common.name)} required maxLength={50} />}
      {switches.map((name) => (
        <SwitchField key={name} name={name} label={t(m[name])} />
      ))}
      <div className="grid gap-4 sm:grid-cols-2">
        {limits.map((name) => (
          <NumberField
            key={name}
            name={name}
            label={t(m[name])}
            placeholder={t(usageTexts.noLimit)}
            min={name === 'callsPerMinute' ? 1 : 0}
            max={MAX_LIMIT}
            step={1}
          />
        ))}
      </div>
    </FormDialog>
  )
}

function Actions({ plan }: { plan: Plan }): ReactNode {
  const t = useT()
  const remove = useAction('operator.deletePlan', { success: common.deleted })
  return (
    <div className="flex">
      <PlanDialog plan={plan} trigger={<IconButton icon={Pencil} label={t(common.edit)} />} />
      {plan.companies === 0 && (
        <ConfirmDialog
          trigger={<IconButton icon={Trash2} label={t(common.delete)} />}
          title={t(common.deleteTitle, { name: plan.id })}
          description={t(m.deleteLoses)}
          confirmLabel={t(common.delete)}
          onConfirm={() => remove.mutateAsync({ id: plan.id })}
        />
      )}
    </div>
  )
}

export function PlansPage(): ReactNode {
  const t = useT()
  const format = useFormat()
  const plans = useOperation('operator.listPlans', {})
  const figure = (limit: number | null): string => (limit === null ? t(usageTexts.noLimit) : format.number(limit))
  const columns: Column<Plan>[] = [
    { header: t(common.name), cell: (plan) => plan.id, className: 'font-medium' },
    ...switches.map((name) => ({
      header: t(planHeaders[name]),
      hideBelow: 'sm' as const,
      cell: (plan: Plan) => t(plan[name] ? common.yes : common.no),
    })),
    ...limits.map((name) => ({
      header: t(planHeaders[name]),
      hideBelow: name === 'callsPerMinute' ? ('md' as const) : ('xl' as const),
      cell: (plan: Plan) => figure(plan[name]),
      align: 'right' as const,
    })),
    {
      header: t(m.companies),
      align: 'right',
      cell: ({ id, companies }) => (
        <Link
          className="link inline-block min-w-6 leading-6"
          href={`/operator/companies?planId=${encodeURIComponent(id)}`}
        >
          {companies}
        </Link>
      ),
    },
    { header: '', cell: (plan) => <Actions plan={plan} /> },
  ]
  const add = (
    <PlanDialog
      trigger={
        <Button variant="primary" icon={Plus}>
          {t(m.add)}
        </Button>
      }
    />
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={add}>
      <DataTable label={t(m.title)} query={plans} rows={plans.data?.items} columns={columns} />
    </Page>
  )
}
