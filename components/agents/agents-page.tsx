'use client'

import { Bot, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  ConfirmDialog,
  DataTable,
  DescriptionList,
  DetailDrawer,
  EmptyState,
  Page,
  useList,
} from '@/components/patterns'
import { useAction, useOperation, useSession, useT } from '@/components/shell'
import { Badge, Button, Code, LinkButton, Notice, Section } from '@/components/ui'
import { agentsConsole as m } from '@/lib/shared/messages/agents-console'
import { common } from '@/lib/shared/messages/common'
import { type Agent, AgentDialog } from './agent-dialog'

export function AgentsPage(): ReactNode {
  const t = useT()
  const { can } = useSession()
  const list = useList()
  const agents = useOperation('agents.list', {})
  const models = useOperation('models.names', {}).data
  const categories = useOperation('knowledge.categories', {}).data
  const remove = useAction('agents.delete', { success: common.deleted, onSuccess: () => list.select(null) })
  const agent = agents.data?.items.find(({ id }) => id === list.selected)
  const mayEdit = categories?.unrestricted

  const reads = ({ categoryIds }: Agent): string =>
    categoryIds
      ? (categories?.items ?? []).flatMap(({ id, name }) => (categoryIds.includes(id) ? name : [])).join(', ') ||
        t(common.none)
      : t(m.everyCategory)
  const status = ({ enabled, isDefault }: Agent): ReactNode => (
    <span className="flex gap-1">
      <Badge tone={enabled ? 'success' : 'neutral'}>{t(enabled ? m.enabled : m.disabled)}</Badge>
      {isDefault && <Badge tone="accent">{t(m.isDefault)}</Badge>}
    </span>
  )
  const footer = agent && mayEdit && (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.deleteTitle, { name: agent.name })}
        description={t(m.deleteLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id: agent.id })}
      />
      <AgentDialog agent={agent} trigger={<Button variant="primary">{t(common.edit)}</Button>} />
    </>
  )
  return (
    <Page
      title={t(m.title)}
      description={t(m.intro)}
      actions={
        mayEdit && (
          <AgentDialog
            trigger={
              <Button variant="primary" icon={Plus}>
                {t(m.add)}
              </Button>
            }
          />
        )
      }
    >
      {models?.length === 0 && (
        <Notice
          action={
            can('settings') && (
              <LinkButton href="/models" size="sm">
                {t(m.addModel)}
              </LinkButton>
            )
          }
        >
          {t(m.noModel)}
        </Notice>
      )}
      <DataTable
        label={t(m.title)}
        list={list}
        query={agents}
        rows={agents.data?.items}
        onOpen={list.select}
        empty={<EmptyState icon={Bot} title={t(m.none)} description={t(m.noneHint)} />}
        columns={[
          { header: t(common.name), cell: ({ name }) => name, grow: true },
          { header: t(m.reads), cell: reads, hideBelow: 'md', className: 'max-w-72 truncate' },
          { header: t(m.model), cell: ({ model }) => model ?? t(m.defaultModel), hideBelow: 'sm' },
          { header: t(common.status), cell: status },
        ]}
      />
      {agent && (
        <DetailDrawer list={list} title={agent.name} footer={footer}>
          <DescriptionList
            items={[
              ['agent_id', <Code key="id">{agent.id}</Code>],
              [t(common.status), status(agent)],
              [t(m.model), agent.model ?? t(m.defaultModel)],
              [t(m.reads), reads(agent)],
            ]}
          />
          <Section title={t(m.instructions)}>
            <p className="wrap-anywhere whitespace-pre-wrap">{agent.instructions || t(common.none)}</p>
          </Section>
        </DetailDrawer>
      )}
    </Page>
  )
}
