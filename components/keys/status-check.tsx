'use client'

import { CircleCheck, CircleX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useT } from '@/components/shell'
import { Button, Notice, Section } from '@/components/ui'
import { gateChecks, checkMessages as m, obstacleFixes } from '@/lib/shared/messages/key-check'
import { keyMessages } from '@/lib/shared/messages/keys'
import { ToolNames } from './tool-names'
import type { KeyCheck } from './types'

function Step({ passed, label, children }: { passed: boolean; label: string; children?: ReactNode }): ReactNode {
  const t = useT()
  const Icon = passed ? CircleCheck : CircleX
  return (
    <li className="flex gap-2.5 px-3 py-2">
      <Icon
        role="img"
        aria-label={t(passed ? m.passed : m.failed)}
        className={passed ? 'mt-0.5 text-success' : 'mt-0.5 text-danger'}
      />
      <div className="min-w-0">
        {label}
        {!passed && children}
      </div>
    </li>
  )
}

function byObstacle(tools: KeyCheck['tools']): Map<string, { kind: keyof typeof obstacleFixes; names: string[] }> {
  const groups: ReturnType<typeof byObstacle> = new Map()
  for (const { name, obstacle } of tools) {
    if (!obstacle) continue
    const group = groups.get(obstacle.message) ?? { kind: obstacle.kind, names: [] }
    group.names.push(name)
    groups.set(obstacle.message, group)
  }
  return groups
}

export function StatusCheck({
  check,
  checking,
  onCheck,
}: {
  check: KeyCheck
  checking: boolean
  onCheck: () => void
}): ReactNode {
  const t = useT()
  const ready = check.usableTools > 0
  const obstacles = [...byObstacle(check.tools)]
  const again = (
    <Button size="sm" loading={checking} onClick={onCheck}>
      {t(m.again)}
    </Button>
  )
  return (
    <>
      <Notice tone={ready ? 'success' : 'danger'} title={t(ready ? m.ready : m.notReady)} action={again}>
        {t(keyMessages.usable, { count: check.usableTools })}
      </Notice>
      <p className="text-muted-foreground">{t(m.intro)}</p>
      <ol className="divide-y rounded-lg border">
        {check.checks.map(({ name, passed, refusal }) => (
          <Step key={name} passed={passed} label={t(gateChecks[name][0])}>
            <p className="text-danger">{refusal}</p>
            <p className="text-muted-foreground">{t(gateChecks[name][1])}</p>
          </Step>
        ))}
        <Step passed label={check.ratePerMinute === null ? t(m.noRate) : t(m.rate, { rate: check.ratePerMinute })} />
        <Step passed={check.tools.some((tool) => !tool.obstacle)} label={t(m.someTool)}>
          <p className="text-muted-foreground">{t(m.someToolFix)}</p>
        </Step>
      </ol>
      {obstacles.length > 0 && (
        <Section title={t(m.unavailable)}>
          {obstacles.map(([reason, { kind, names }]) => (
            <div key={reason} className="space-y-1">
              <p>
                {reason} <span className="text-muted-foreground">· {t(obstacleFixes[kind])}</span>
              </p>
              <ToolNames names={names} />
            </div>
          ))}
        </Section>
      )}
    </>
  )
}
