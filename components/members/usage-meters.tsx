'use client'

import type { ReactNode } from 'react'
import { type OperationOutput, useFormat, useT } from '@/components/shell'
import { Progress } from '@/components/ui'
import { usageTexts as m } from '@/lib/shared/messages/members-console'

/** This month's use of each allowance. */
export function UsageMeters({ usage }: Pick<OperationOutput<'company.get'>, 'usage'>): ReactNode {
  const t = useT()
  const format = useFormat()
  return (
    <div className="grid gap-4 sm:grid-cols-3">
      {usage.map(({ meter, used, limit }) => (
        <div key={meter} className="space-y-1">
          <p className="text-muted-foreground text-xs">{t(m[meter])}</p>
          <p className="tabular-nums">
            <span className="font-semibold">{format.number(used)}</span>
            <span className="text-muted-foreground"> / {limit === null ? t(m.noLimit) : format.number(limit)}</span>
          </p>
          {limit !== null && <Progress label={t(m[meter])} value={used} max={limit} />}
        </div>
      ))}
    </div>
  )
}
