'use client'

import type { ReactNode } from 'react'
import { ConfirmDialog, DetailDrawer, type List, Loaded } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button, LinkButton, Notice, Tabs } from '@/components/ui'
import { callMessages } from '@/lib/shared/messages/calls'
import { keyMessages as m } from '@/lib/shared/messages/keys'
import { playgroundMessages } from '@/lib/shared/messages/playground'
import { KeyBadges } from './key-badges'
import { KeySecretDialog } from './key-secret-dialog'
import { KeySettings } from './key-settings'
import { StatusCheck } from './status-check'
import { ToolSwitches } from './tool-switches'
import type { Key, Tool } from './types'

function KeyActions({ apiKey: { id, name, isOAuthKey } }: { apiKey: Key }): ReactNode {
  const t = useT()
  const rotate = useAction('keys.rotate')
  const revoke = useAction('keys.revoke', { success: m.revoked })
  const losses = (
    <div className="space-y-3">
      <p>{t(m.revokeLoses)}</p>
      {isOAuthKey && <Notice tone="warning">{t(m.revokeOAuth)}</Notice>}
    </div>
  )
  return (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(m.revoke)}</Button>}
        title={t(m.revokeTitle, { name })}
        description={losses}
        confirmLabel={t(m.revoke)}
        onConfirm={() => revoke.mutateAsync({ id })}
      />
      <ConfirmDialog
        trigger={<Button>{t(m.rotate)}</Button>}
        title={t(m.rotateTitle, { name })}
        description={t(m.rotateLoses)}
        confirmLabel={t(m.rotate)}
        onConfirm={() => rotate.mutateAsync({ id })}
      />
      <KeySecretDialog title={t(m.rotated)} secret={rotate.data?.key} onClose={rotate.reset} />
    </>
  )
}

interface KeyDrawerProps {
  list: List
  apiKey: Key
  tools: Tool[]
  planRate: number | null
}

export function KeyDrawer({ list, apiKey, tools, planRate }: KeyDrawerProps): ReactNode {
  const t = useT()
  const check = useOperation('keys.check', { id: apiKey.id })
  const description = (
    <span className="flex flex-wrap items-center gap-2">
      <code className="text-xs">sk-…{apiKey.hint}</code>
      <KeyBadges apiKey={apiKey} />
    </span>
  )
  const footer = (
    <>
      <span className="mr-auto -ml-3 flex">
        <LinkButton variant="ghost" href={`/calls?keyId=${apiKey.id}`}>
          {t(callMessages.title)}
        </LinkButton>
        {apiKey.state === 'active' && (
          <LinkButton variant="ghost" href={`/playground?keyId=${apiKey.id}`} className="max-sm:hidden">
            {t(playgroundMessages.title)}
          </LinkButton>
        )}
      </span>
      {apiKey.state !== 'revoked' && <KeyActions apiKey={apiKey} />}
    </>
  )
  const switches = (
    <Loaded query={check}>{(data) => <ToolSwitches apiKey={apiKey} tools={tools} check={data} />}</Loaded>
  )
  const status = (
    <Loaded query={check}>
      {(data) => <StatusCheck check={data} checking={check.isFetching} onCheck={() => check.refetch()} />}
    </Loaded>
  )
  return (
    <DetailDrawer list={list} title={apiKey.name} description={description} footer={footer}>
      <div className="-mt-3">
        <Tabs
          tabs={[
            { value: 'tools', label: t(m.tools), content: switches },
            { value: 'check', label: t(m.check), content: status },
            { value: 'settings', label: t(m.settings), content: <KeySettings apiKey={apiKey} planRate={planRate} /> },
          ]}
        />
      </div>
    </DetailDrawer>
  )
}
