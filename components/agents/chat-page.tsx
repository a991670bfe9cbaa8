'use client'

import { Plus, Trash2 } from 'lucide-react'
import { useQueryState } from 'nuqs'
import { type ReactNode, useState } from 'react'
import { ConfirmDialog, Page } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button, cn, IconButton, Notice, Select } from '@/components/ui'
import { agentsConsole as m } from '@/lib/shared/messages/agents-console'
import { common } from '@/lib/shared/messages/common'
import { ChatThread } from './chat-thread'

export function ChatPage(): ReactNode {
  const t = useT()
  const home = useOperation('chat.home', {})
  const [id, setId] = useQueryState('id')
  const [agentId, setAgentId] = useState('')
  // A thread that starts a conversation stays mounted, with its focus, when the address gains that id.
  const [fresh, setFresh] = useState<{ key: number; startedId?: string }>({ key: 0 })
  const openedId = id === fresh.startedId ? null : id
  const open = (next: string | null): void => {
    setFresh({ key: fresh.key + 1 })
    setId(next)
  }
  const onStarted = (startedId: string): void => {
    setFresh({ ...fresh, startedId })
    setId(startedId)
  }
  const remove = useAction('chat.delete', { onSuccess: () => open(null) })
  const { agents = [], conversations = [], unavailable } = home.data ?? {}
  const current = conversations.find((conversation) => conversation.id === id)

  return (
    <Page
      title={t(m.chat)}
      description={t(m.chatIntro)}
      actions={
        <Button icon={Plus} onClick={() => open(null)}>
          {t(m.newChat)}
        </Button>
      }
    >
      {(unavailable || home.error) && <Notice tone="warning">{unavailable ?? home.error?.message}</Notice>}
      <div className="flex max-w-6xl flex-col gap-4 md:flex-row">
        <div className="flex h-[calc(100dvh-17rem)] min-h-80 min-w-0 flex-col rounded-lg border bg-surface md:h-[calc(100dvh-13rem)] md:flex-1 lg:h-[calc(100dvh-9rem)]">
          <div className="flex h-12 shrink-0 items-center justify-between gap-2 border-b px-4">
            {!id && agents.length > 1 ? (
              <Select
                aria-label={t(m.agent)}
                options={agents.map(({ id, name }) => ({ value: id, label: name }))}
                value={agentId}
                onChange={({ target }) => setAgentId(target.value)}
              />
            ) : (
              <h2 className="truncate font-semibold">
                {id ? (current?.agent.name ?? t(m.chat)) : (agents[0]?.name ?? t(m.chat))}
              </h2>
            )}
            {id && (
              <ConfirmDialog
                trigger={<IconButton icon={Trash2} size="sm" label={t(m.deleteChat)} />}
                title={t(m.deleteChat)}
                description={t(m.deleteChatLoses)}
                confirmLabel={t(common.delete)}
                onConfirm={() => remove.mutateAsync({ id })}
              />
            )}
          </div>
          <ChatThread
            key={openedId ?? fresh.key}
            openedId={openedId}
            agentId={agentId || undefined}
            onStarted={onStarted}
          />
        </div>
        <nav aria-label={t(m.history)} className="max-h-[calc(100dvh-9rem)] shrink-0 overflow-y-auto md:w-60">
          <h2 className="px-2 pb-1 font-medium text-muted-foreground text-xs">{t(m.history)}</h2>
          {conversations.length === 0 && <p className="px-2 text-muted-foreground">{t(common.nothingYet)}</p>}
          {conversations.map((conversation) => (
            <button
              key={conversation.id}
              type="button"
              aria-current={conversation.id === id}
              onClick={() => open(conversation.id)}
              className={cn(
                'block w-full truncate rounded-md px-2 py-1.5 text-left hover:bg-muted',
                conversation.id === id && 'bg-muted font-medium',
              )}
            >
              {conversation.title}
            </button>
          ))}
        </nav>
      </div>
    </Page>
  )
}
