'use client'

import { MessageSquare, SendHorizontal } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { EmptyState, FailureState } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button, Notice, Textarea } from '@/components/ui'
import { agentsConsole as m } from '@/lib/shared/messages/agents-console'
import { ChatTurn, type Turn } from './chat-turn'

interface ChatThreadProps {
  /** The conversation that this thread opened with. Later turns are kept here, as they arrive. */
  openedId: string | null
  agentId: string | undefined
  onStarted: (id: string) => void
}

export function ChatThread({ openedId, agentId, onStarted }: ChatThreadProps): ReactNode {
  const t = useT()
  const stored = useOperation('chat.get', { id: openedId ?? '' }, { enabled: openedId !== null })
  const [local, setLocal] = useState<{ id: string | null; turns: Turn[] }>()
  const [draft, setDraft] = useState('')
  const send = useAction('chat.send')
  const turns: Turn[] = local?.turns ?? stored.data?.turns ?? []
  const id = local?.id ?? openedId
  const ready = !send.isPending && (openedId === null || stored.data !== undefined)

  const log = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (turns.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight })
  }, [turns])

  async function submit(): Promise<void> {
    const message = draft.trim()
    if (!message || !ready) return
    setDraft('')
    setLocal({ id, turns: [...turns, { message }] })
    try {
      const { session_id, answer, sources } = await send.mutateAsync(
        id ? { message, session_id: id } : { message, agent_id: agentId },
      )
      setLocal({ id: session_id, turns: [...turns, { message, answer, sources }] })
      // The reader may have moved to another conversation while waiting.
      if (!id && log.current) onStarted(session_id)
    } catch {
      setLocal({ id, turns })
      setDraft((typed) => (typed ? `${message}\n${typed}` : message))
    }
  }

  function sendOnEnter(event: KeyboardEvent): void {
    // Enter also picks a candidate in a Chinese input method; Safari reports that only by this key code.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229) return
    // A touch keyboard has no Shift+Enter, so there Enter starts a line and the button sends.
    if (matchMedia('(pointer: coarse)').matches) return
    event.preventDefault()
    submit()
  }

  return (
    <>
      <div
        ref={log}
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the conversation
        tabIndex={0}
        aria-label={t(m.chat)}
        className="min-h-0 flex-1 space-y-6 overflow-y-auto p-4"
      >
        {stored.error && <FailureState error={stored.error} />}
        {!id && turns.length === 0 && (
          <EmptyState icon={MessageSquare} title={t(m.start)} description={t(m.startHint)} />
        )}
        {turns.map((turn, position) => (
          <ChatTurn key={position} {...turn} />
        ))}
      </div>
      <div className="space-y-2 border-t p-3">
        {send.error && <Notice tone="danger">{send.error.message}</Notice>}
        <div className="flex items-end gap-2">
          <Textarea
            rows={2}
            aria-label={t(m.message)}
            placeholder={t(m.placeholder)}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
            onKeyDown={sendOnEnter}
            className="resize-none"
          />
          <Button variant="primary" icon={SendHorizontal} disabled={!ready || !draft.trim()} onClick={submit}>
            {t(m.send)}
          </Button>
        </div>
        <p className="pointer-coarse:hidden text-muted-foreground text-xs">{t(m.keysHint)}</p>
      </div>
    </>
  )
}
