'use client'

import type { ReactNode } from 'react'
import { useFormat, useT } from '@/components/shell'
import { cn, type Tone } from '@/components/ui'
import { toneOf } from '@/components/workflows/status'
import { useTitles } from '@/components/workflows/use-titles'
import { execution as m, statusNames } from '@/lib/shared/messages/workflows-console'
import type { Attempt, Execution } from './types'

const fills: Record<Tone, string> = {
  neutral: 'bg-input',
  accent: 'bg-accent',
  success: 'bg-success',
  warning: 'bg-warning',
  danger: 'bg-danger',
}

interface TimelineProps {
  execution: Execution
  now: number
  selected: Attempt | undefined
  onSelect: (step: string, attempt: number) => void
}

/** One row for each attempt, in the order they began. The pale end of a bar is the wait for approval, which its duration leaves out. */
export function Timeline({
  execution: { workflow, attempts, steps },
  now,
  selected,
  onSelect,
}: TimelineProps): ReactNode {
  const t = useT()
  const titles = useTitles()
  const format = useFormat()
  const position = ({ step }: Attempt): number => steps.findIndex(({ phase }) => phase === step)
  const endOf = ({ status, startedAt, finishedAt }: Attempt): number =>
    Math.max(startedAt, status === 'awaiting_approval' ? now : (finishedAt ?? now))
  const start = Math.min(...attempts.map(({ startedAt }) => startedAt))
  const span = Math.max(1, ...attempts.map((attempt) => endOf(attempt) - start))
  const share = (part: number, whole: number): string => `${(100 * part) / Math.max(1, whole)}%`
  if (attempts.length === 0) return <p className="text-muted-foreground">{t(m.notStarted)}</p>

  return (
    <div className="max-h-[36rem] overflow-y-auto rounded-lg border bg-surface py-1">
      {attempts
        .toSorted((a, b) => a.startedAt - b.startedAt || position(a) - position(b))
        .map((attempt) => {
          const { step, number, status, startedAt, durationMs } = attempt
          const length = endOf(attempt) - startedAt
          return (
            <button
              key={`${step}/${number}`}
              type="button"
              aria-pressed={attempt === selected}
              onClick={() => onSelect(step, number)}
              className="grid min-h-8 w-full grid-cols-[minmax(5rem,14rem)_minmax(4rem,1fr)_auto] items-center gap-3 px-3 py-1.5 text-left -outline-offset-2 hover:bg-subtle aria-pressed:bg-accent-soft"
            >
              <span className="truncate">
                {titles.step(workflow, step)}{' '}
                {number > 1 && <span className="text-muted-foreground text-xs">{t(m.attemptNumber, { number })}</span>}
              </span>
              <span className="relative mr-1 h-3">
                <span
                  style={{ left: share(startedAt - start, span), width: share(length, span) }}
                  className="absolute h-full min-w-1 overflow-hidden rounded-sm bg-warning/30"
                >
                  <span
                    style={{ width: share(durationMs ?? length, length) }}
                    className={cn('block h-full min-w-1', fills[toneOf(status)])}
                  />
                </span>
              </span>
              <span className="flex w-24 flex-col items-end whitespace-nowrap text-muted-foreground text-xs tabular-nums sm:w-44 sm:flex-row sm:justify-between">
                <span>{t(statusNames[status])}</span>
                {format.duration(durationMs ?? length)}
              </span>
            </button>
          )
        })}
    </div>
  )
}
