'use client'

import { RefreshCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { Time } from '@/components/patterns'
import { type OperationOutput, useAction, useT } from '@/components/shell'
import { Button, Card, Notice, Switch } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { rateSourceNames } from '@/lib/shared/messages/rates'
import { ratesConsole as m, shortSourceNames } from '@/lib/shared/messages/rates-console'

export function FeedCard({ feed }: { feed: OperationOutput<'rates.overview'>['feeds'][number] }): ReactNode {
  const t = useT()
  const { source } = feed
  const turn = useAction('rates.switchFeed')
  const refresh = useAction('rates.refresh', { success: m.refreshed })
  const hourly = t(m.hourly, { source: t(shortSourceNames[source]) })
  return (
    <Card title={t(rateSourceNames[source])} description={t(m[`${source}Hint`])}>
      {feed.failure && <Notice tone="warning">{feed.failure}</Notice>}
      <div className="mt-auto flex items-center justify-between gap-2">
        {hourly}
        <Switch label={hourly} checked={feed.enabled} onChange={(enabled) => turn.mutate({ source, enabled })} />
      </div>
      <div className="flex items-center justify-between gap-2">
        <span className="text-muted-foreground">
          {t(m.checked)} <Time value={feed.checkedAt} as="relative" fallback={t(common.never)} />
        </span>
        <Button
          size="sm"
          icon={RefreshCw}
          loading={refresh.isPending || feed.pending}
          onClick={() => refresh.mutate({ source })}
        >
          {t(m.refresh)}
        </Button>
      </div>
    </Card>
  )
}
