'use client'

import type { ReactNode } from 'react'
import { DataTable, Page } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Badge, Code, Switch } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { skillTexts as m } from '@/lib/shared/messages/operator-console'

export function SkillsPage(): ReactNode {
  const t = useT()
  const skills = useOperation('operator.listSkills', {})
  const set = useAction('operator.setSkill', { success: common.saved })
  return (
    <Page narrow title={t(m.title)} description={t(m.intro)}>
      <DataTable
        label={t(m.title)}
        query={skills}
        rows={skills.data?.items}
        columns={[
          {
            header: t(common.name),
            grow: true,
            cell: ({ title, flagship }) => (
              <span className="whitespace-normal">
                {title} {flagship && <Badge tone="accent">{t(m.flagship)}</Badge>}
              </span>
            ),
          },
          { header: t(m.tool), cell: ({ id }) => <Code>{id}</Code>, hideBelow: 'sm' },
          { header: t(m.points), cell: (skill) => skill.points, align: 'right' },
          {
            header: t(m.online),
            cell: ({ id, title, online }) => (
              <Switch
                label={t(m.isOnline, { name: title })}
                checked={online}
                onChange={(next) => set.mutate({ id, online: next })}
              />
            ),
          },
        ]}
      />
    </Page>
  )
}
