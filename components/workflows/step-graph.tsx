'use client'

import { Cpu, Repeat, UserCheck } from 'lucide-react'
import { type ReactNode, useEffect, useId, useMemo, useRef } from 'react'
import { useT } from '@/components/shell'
import { cn, type Tone } from '@/components/ui'
import { execution as m } from '@/lib/shared/messages/workflows-console'
import { type Linked, layOut, NODE } from './graph-layout'
import { type Status, StatusBadge, toneOf } from './status'
import { useTitles } from './use-titles'

interface GraphStep extends Linked {
  title?: string
  agent: string
  approval: boolean
  onChangesRequested?: { goto: string; max: number }
  runner?: string
  status?: Status
}

interface StepGraphProps {
  steps: readonly GraphStep[]
  /** Runs downward where that takes less width. */
  narrow?: boolean
  selected?: string
  onSelect?: (step: string) => void
}

const borders: Record<Tone, string> = {
  neutral: 'border-input',
  accent: 'border-accent',
  success: 'border-success/50',
  warning: 'border-warning',
  danger: 'border-danger',
}

function StepLabel({ step, steps }: { step: GraphStep; steps: readonly GraphStep[] }): ReactNode {
  const t = useT()
  const titles = useTitles()
  const titleOf = (name: string): string => steps.find(({ phase }) => phase === name)?.title ?? name
  const loop = step.onChangesRequested
  const marks = [
    step.approval && { Icon: UserCheck, label: t(m.needsApproval) },
    loop && { Icon: Repeat, label: t(m.loopsTo, { ...loop, goto: titleOf(loop.goto) }) },
    step.runner === 'server' && { Icon: Cpu, label: t(m.onServer) },
  ]
  return (
    <>
      <span className="truncate font-medium" title={step.phase}>
        {titleOf(step.phase)}
      </span>
      <span className="flex items-center gap-1">
        <span className="flex-1 truncate text-muted-foreground text-xs" title={step.agent}>
          {titles.agent(step.agent)}
        </span>
        {marks.map(
          (mark) =>
            mark && (
              <span
                key={mark.label}
                role="img"
                aria-label={mark.label}
                title={mark.label}
                className="text-muted-foreground"
              >
                <mark.Icon className="size-3.5" />
              </span>
            ),
        )}
      </span>
      {step.status && (
        <span className="mt-1">
          <StatusBadge status={step.status} />
        </span>
      )}
      {step.dependsOn.length > 0 && (
        <span className="sr-only">{t(m.after, { steps: step.dependsOn.map(titleOf).join(', ') })}</span>
      )}
    </>
  )
}

export function StepGraph({ steps, narrow, selected, onSelect }: StepGraphProps): ReactNode {
  const t = useT()
  const arrow = useId()
  // Statuses change every few seconds, and the shape never does.
  const shape = JSON.stringify(steps, ['phase', 'dependsOn', 'onChangesRequested', 'goto'])
  const { width, height, corners, edges } = useMemo(() => {
    const across = layOut(JSON.parse(shape), 'LR')
    const down = narrow ? layOut(JSON.parse(shape), 'TB') : across
    return down.width < across.width ? down : across
  }, [shape, narrow])
  const figure = useRef<HTMLElement>(null)
  const selectedAt = corners[steps.findIndex(({ phase }) => phase === selected)]?.x
  // Sideways only: the page must not move under someone who is reading a step.
  useEffect(() => {
    const box = figure.current
    if (!box || selectedAt === undefined) return
    const isInSight = selectedAt >= box.scrollLeft && selectedAt + NODE.width <= box.scrollLeft + box.clientWidth
    if (!isInSight) box.scrollLeft = selectedAt + (NODE.width - box.clientWidth) / 2
  }, [selectedAt])
  const Node = onSelect ? 'button' : 'div'

  return (
    <figure
      ref={figure}
      aria-label={t(m.graph)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide graph
      tabIndex={0}
      // From edge to edge on a phone, so that two parallel steps fit.
      className="-mx-4 max-h-[36rem] overflow-auto border-y bg-subtle px-2 py-4 sm:mx-0 sm:rounded-lg sm:border-x sm:px-4"
    >
      <div className="relative mx-auto" style={{ width, height }}>
        <svg
          aria-hidden="true"
          width={width}
          height={height}
          className="absolute overflow-visible fill-none stroke-muted-foreground/70"
        >
          <marker id={arrow} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto">
            <path d="M0 0L8 4L0 8z" className="fill-muted-foreground stroke-none" />
          </marker>
          {edges.map(({ id, path, isLoop }) => (
            <path key={id} d={path} markerEnd={`url(#${arrow})`} strokeDasharray={isLoop ? '4 3' : undefined} />
          ))}
        </svg>
        {steps.map((step, index) => (
          <Node
            key={step.phase}
            {...(onSelect && {
              type: 'button',
              'aria-pressed': step.phase === selected,
              onClick: () => onSelect(step.phase),
            })}
            style={{ ...NODE, left: corners[index]?.x, top: corners[index]?.y }}
            className={cn(
              'absolute flex flex-col justify-center rounded-md border bg-surface px-2.5 text-left shadow-xs',
              borders[toneOf(step.status ?? 'pending')],
              step.phase === selected && 'ring-2 ring-accent ring-offset-1 ring-offset-subtle',
            )}
          >
            <StepLabel step={step} steps={steps} />
          </Node>
        ))}
      </div>
    </figure>
  )
}
