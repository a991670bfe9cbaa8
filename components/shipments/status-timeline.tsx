'use client'

import { Circle, CircleCheck, CircleDot, CircleX } from 'lucide-react'
import type { ReactNode } from 'react'
import { Time } from '@/components/patterns'
import { type OperationOutput, useT } from '@/components/shell'
import { Badge, cn } from '@/components/ui'
import { stages } from '@/lib/features/shipments/schema'
import type { Translate } from '@/lib/shared/i18n'
import { stageNames } from '@/lib/shared/messages/shipments'
import { shipmentsConsole as m } from '@/lib/shared/messages/shipments-console'

type Entry = OperationOutput<'manifests.get'>['timeline'][number]

function nameOf({ stage, words, rejection }: Entry, t: Translate): string {
  if (!stage) return words ?? rejection ?? ''
  return rejection ? t(m.rejected, { status: t(stageNames[stage]) }) : t(stageNames[stage])
}

export function StatusBadge({ entry }: { entry: Entry }): ReactNode {
  const t = useT()
  return <Badge tone={entry.rejection ? 'danger' : entry.stage ? 'success' : 'neutral'}>{nameOf(entry, t)}</Badge>
}

function Step({
  icon,
  title,
  aside,
  children,
}: Record<'icon' | 'title' | 'aside', ReactNode> & { children?: ReactNode }): ReactNode {
  return (
    <li className="group flex gap-3">
      <div className="flex flex-col items-center gap-1 pt-0.5">
        {icon}
        <span className="w-px flex-1 bg-border group-last:hidden" />
      </div>
      <div className="min-w-0 flex-1 pb-4 group-last:pb-0">
        <div className="flex justify-between gap-3">
          {title}
          <span className="text-muted-foreground">{aside}</span>
        </div>
        {children}
      </div>
    </li>
  )
}

/** What happened, in order, and then the stages of which we know nothing. */
export function StatusTimeline({ timeline }: { timeline: Entry[] }): ReactNode {
  const t = useT()
  return (
    <ol>
      {timeline.map((entry) => {
        const Icon = entry.rejection ? CircleX : entry.stage ? CircleCheck : CircleDot
        return (
          <Step
            key={`${entry.stage} ${entry.at}`}
            icon={<Icon className={cn(entry.rejection ? 'text-danger' : entry.stage && 'text-success')} />}
            title={<span className="font-medium">{nameOf(entry, t)}</span>}
            aside={<Time value={entry.at} />}
          >
            {entry.rejection && <p className="break-words text-danger">{entry.rejection}</p>}
          </Step>
        )
      })}
      {stages
        .filter((stage) => !timeline.some((entry) => entry.stage === stage))
        .map((stage) => (
          <Step
            key={stage}
            icon={<Circle className="text-muted-foreground" />}
            title={<span className="text-muted-foreground">{t(stageNames[stage])}</span>}
            aside={t(m.notYet)}
          />
        ))}
    </ol>
  )
}
