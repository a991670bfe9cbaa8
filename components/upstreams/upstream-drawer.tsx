'use client'

import { RefreshCw } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toast } from 'sonner'
import { ConfirmDialog, DescriptionList, DetailDrawer, type List, Loaded, Time } from '@/components/patterns'
import { useAction, useFormat, useOperation, useT } from '@/components/shell'
import { Badge, Button, Input, LinkButton, Notice, Section } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { upstreamsConsole as m, upstreamKinds } from '@/lib/shared/messages/upstreams-console'
import { ChangeDialog, type UpstreamTool } from './change-dialog'
import { EditUpstreamDialog } from './edit-upstream-dialog'
import type { Roles } from './target-fields'

const SEARCHABLE_FROM = 10

function ToolList({ tools }: { tools: UpstreamTool[] }): ReactNode {
  const t = useT()
  const [search, setSearch] = useState('')
  const [reviewed, setReviewed] = useState<UpstreamTool>()
  const shown = tools
    .filter(({ name, description }) => `${name} ${description}`.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => Number(b.change !== null) - Number(a.change !== null))
  return (
    <Section
      title={`${t(m.tools)} · ${tools.length}`}
      actions={
        <LinkButton href="/keys" size="sm">
          {t(m.switchOn)}
        </LinkButton>
      }
    >
      {tools.length > SEARCHABLE_FROM && (
        <Input
          aria-label={t(common.search)}
          placeholder={t(common.search)}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <ul className="divide-y rounded-lg border empty:hidden">
        {shown.map((tool) => (
          <li key={tool.id} className="space-y-1 px-3 py-2.5 [content-visibility:auto]">
            <div className="flex flex-wrap items-center gap-2">
              <span className="wrap-anywhere mr-auto font-medium font-mono text-xs">{tool.name}</span>
              {tool.change ? (
                <>
                  <Badge tone="warning">{t(m.withheld)}</Badge>
                  <Button size="sm" onClick={() => setReviewed(tool)}>
                    {t(m.review)}
                  </Button>
                </>
              ) : (
                <Badge tone={tool.keysWithItOn > 0 ? 'success' : 'neutral'}>
                  {t(m.onFor, { count: tool.keysWithItOn })}
                </Badge>
              )}
            </div>
            <p className="wrap-anywhere whitespace-pre-line text-muted-foreground text-xs">{tool.description}</p>
            {tool.needsTasks && <p className="text-warning text-xs">{t(m.needsTasks)}</p>}
            {tool.riskyKeywords.length > 0 && (
              <p className="text-warning text-xs">{t(m.risky, { keywords: tool.riskyKeywords.join(', ') })}</p>
            )}
          </li>
        ))}
      </ul>
      {reviewed?.change && (
        <ChangeDialog tool={reviewed} change={reviewed.change} onClose={() => setReviewed(undefined)} />
      )}
    </Section>
  )
}

export function UpstreamDrawer({
  id,
  name,
  list,
  roles,
}: {
  id: string
  name: string
  list: List
  roles: Roles
}): ReactNode {
  const t = useT()
  const format = useFormat()
  const query = useOperation('upstreams.get', { id })
  const refresh = useAction('upstreams.refresh', {
    onSuccess: ({ problem, added, changed, gone }) =>
      problem
        ? toast.error(problem)
        : toast.success(t(m.refreshed, { added: added.length, changed: changed.length, gone: gone.length })),
  })
  const remove = useAction('upstreams.remove', { success: common.deleted, onSuccess: () => list.select(null) })
  const footer = query.data && (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.removeTitle, { name })}
        description={t(m.removeLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id })}
      />
      <EditUpstreamDialog upstream={query.data} roles={roles} />
      <Button icon={RefreshCw} loading={refresh.isPending} onClick={() => refresh.mutate({ id })}>
        {t(m.refresh)}
      </Button>
    </>
  )
  return (
    <DetailDrawer list={list} title={name} footer={footer}>
      <Loaded query={query}>
        {(upstream) => (
          <div className="space-y-5">
            {upstream.problem && (
              <Notice tone="danger" title={upstream.problem}>
                {t(m.stillListed)}
              </Notice>
            )}
            <DescriptionList
              items={[
                [t(m.kind), t(upstreamKinds[upstream.kind])],
                [t(upstream.kind === 'stdio' ? m.command : m.address), upstream.address],
                [t(upstream.kind === 'stdio' ? m.variables : m.headers), upstream.headerNames.join(', ')],
                [
                  t(m.roles),
                  roles.flatMap((role) => (upstream.roleIds.includes(role.id) ? role.name : [])).join(', ') ||
                    t(common.none),
                ],
                [t(m.latency), upstream.latencyMs === null ? null : format.duration(upstream.latencyMs)],
                [t(m.checked), <Time key="at" value={upstream.checkedAt} />],
              ]}
            />
            <ToolList tools={upstream.tools} />
          </div>
        )}
      </Loaded>
    </DetailDrawer>
  )
}
