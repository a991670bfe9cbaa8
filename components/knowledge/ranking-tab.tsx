'use client'

import { Gauge } from 'lucide-react'
import type { ReactNode } from 'react'
import { DataTable, EmptyState, Loaded } from '@/components/patterns'
import { type OperationOutput, useAction, useFormat, useOperation, useSession, useT } from '@/components/shell'
import { Button, Card, LinkButton, Notice, Progress, Section } from '@/components/ui'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'

type Ranking = OperationOutput<'knowledge.ranking'>

function EmbeddingCard({ entries, embedding }: Ranking): ReactNode {
  const t = useT()
  const { can } = useSession()
  if (!embedding) {
    const action = can('settings') && <LinkButton href="/models">{t(m.addModel)}</LinkButton>
    return <Card title={t(m.builtIn)} description={t(m.noEmbedding)} actions={action} />
  }
  const done = entries - embedding.waiting
  const progress = t(m.embedded, { done, total: entries })
  return (
    <Card title={t(m.blended)} description={t(m.blendNow, { blend: embedding.blend })}>
      <Progress label={progress} value={done} max={entries} />
      <p className="text-muted-foreground text-xs">{progress}</p>
      {embedding.problem && (
        <Notice tone="warning" title={t(m.embeddingProblem)}>
          {embedding.problem}
        </Notice>
      )}
    </Card>
  )
}

function MeasurementSection({ measurement }: Ranking): ReactNode {
  const t = useT()
  const format = useFormat()
  const measure = useAction('knowledge.measure')
  const rows = (['builtIn', 'embedding', 'blended'] as const).flatMap((id) =>
    measurement?.[id] ? { id, ...measurement[id] } : [],
  )
  return (
    <Section
      title={t(m.measureTitle)}
      description={t(m.measureHint)}
      actions={
        <Button variant="primary" loading={measure.isPending} onClick={() => measure.mutate({})}>
          {t(m.measure)}
        </Button>
      }
    >
      <DataTable
        label={t(m.measureTitle)}
        rows={rows}
        empty={<EmptyState icon={Gauge} title={t(m.notMeasured)} />}
        columns={[
          { header: t(m.method), grow: true, cell: ({ id }) => t(m[id]) },
          { header: t(m.top1), align: 'right', cell: ({ top1 }) => format.percent(top1) },
          { header: t(m.top5), align: 'right', cell: ({ top5 }) => format.percent(top5) },
        ]}
      />
      {measurement && (
        <p className="text-muted-foreground text-xs">
          {t(m.measuredOn, { count: measurement.questions, time: format.dateTime(measurement.at) })}
        </p>
      )}
    </Section>
  )
}

export function RankingTab(): ReactNode {
  const ranking = useOperation(
    'knowledge.ranking',
    {},
    { refetchInterval: (data) => (data?.embedding?.waiting ? 2000 : false) },
  )
  return (
    <Loaded query={ranking}>
      {(data) => (
        <div className="max-w-3xl space-y-6">
          <EmbeddingCard {...data} />
          <MeasurementSection {...data} />
        </div>
      )}
    </Loaded>
  )
}
