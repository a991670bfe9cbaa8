'use client'

import type { ReactNode } from 'react'
import { Bar, CartesianGrid, ComposedChart, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts'
import { useFormat } from '@/components/shell'
import type { Tone } from '@/components/ui'

export interface TimeChartProps {
  label: string
  /** In order and evenly spaced. A null value leaves a gap. */
  points: readonly ({ time: string | number } & Record<string, unknown>)[]
  series: readonly { key: string; label: string; tone?: Tone }[]
  /** Bars are stacked. */
  kind?: 'bar' | 'line'
  /** What one point stands for, which decides how times are written. */
  step?: 'hour' | 'day'
  /** Lines otherwise fill the height with the range of their values. */
  fromZero?: boolean
  formatValue?: (value: number) => string
}

const colour = (tone: Tone = 'accent') => `var(--color-${tone === 'neutral' ? 'muted-foreground' : tone})`
const axis = { tickLine: false, axisLine: false, tick: { fill: colour('neutral'), fontSize: 11 } }
const tooltip = {
  background: 'var(--color-surface)',
  border: '1px solid var(--color-border)',
  borderRadius: 8,
  fontSize: 12,
  padding: '6px 10px',
}

export default function ChartView({
  label,
  points,
  series,
  kind = 'bar',
  step = 'hour',
  fromZero,
  formatValue,
}: TimeChartProps): ReactNode {
  const format = useFormat()
  const full = (time: string | number) => (step === 'day' ? format.date(time) : format.dateTime(time).slice(0, 16))
  const short = (time: string | number) => full(time).slice(step === 'hour' && points.length <= 25 ? 11 : 5)
  return (
    <figure aria-label={label} className="flex h-56 min-w-0 flex-col gap-2">
      <ResponsiveContainer className="min-h-0 flex-1" initialDimension={{ width: 300, height: 200 }}>
        <ComposedChart title={label} data={[...points]} margin={{ top: 8, right: 12, bottom: 0, left: 0 }}>
          <CartesianGrid vertical={false} stroke="var(--color-border)" />
          <XAxis {...axis} dataKey="time" tickFormatter={short} minTickGap={32} />
          <YAxis
            {...axis}
            width="auto"
            domain={kind === 'line' && !fromZero ? ['auto', 'auto'] : undefined}
            allowDecimals={kind === 'line'}
            tickFormatter={(value: number) => (formatValue ?? format.compact)(value)}
          />
          <Tooltip
            isAnimationActive={false}
            contentStyle={tooltip}
            cursor={{ stroke: 'var(--color-input)' }}
            labelFormatter={(time) => full(time as string | number)}
            formatter={(value) => (formatValue ?? format.number)(Number(value))}
          />
          {series.map(({ key, label: name, tone }) =>
            kind === 'bar' ? (
              <Bar
                key={key}
                dataKey={key}
                name={name}
                stackId="all"
                fill={colour(tone)}
                maxBarSize={28}
                isAnimationActive={false}
              />
            ) : (
              <Line
                key={key}
                dataKey={key}
                name={name}
                stroke={colour(tone)}
                strokeWidth={1.5}
                dot={{ r: 1.5, fill: colour(tone) }}
                isAnimationActive={false}
              />
            ),
          )}
        </ComposedChart>
      </ResponsiveContainer>
      <figcaption className="flex flex-wrap justify-center gap-x-4 text-muted-foreground text-xs">
        {series.map(({ key, label: name, tone }) => (
          <span key={key} className="flex items-center gap-1.5">
            <span className="size-2 rounded-xs" style={{ background: colour(tone) }} />
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  )
}
