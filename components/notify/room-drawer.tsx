'use client'

import { Send } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useEffect } from 'react'
import { ConfirmDialog, DescriptionList, DetailDrawer, type List, Loaded } from '@/components/patterns'
import { useAction, useOperation, useRefresh, useT } from '@/components/shell'
import { Button, Code, CopyButton, Notice } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { channelNames } from '@/lib/shared/messages/notify'
import { roomsPage as m, roomForm } from '@/lib/shared/messages/notify-console'
import { RoomOwner, RoomState, whileUnfinished } from './labels'
import { RoomForm } from './room-form'

function TestResult({ id }: { id: string }): ReactNode {
  const t = useT()
  const refresh = useRefresh()
  const { data } = useOperation('deliveries.get', { id }, { refetchInterval: whileUnfinished })
  const ended = data !== undefined && !whileUnfinished(data)
  // The test may have changed the room's state.
  useEffect(() => {
    if (ended) refresh()
  }, [ended])
  if (!ended) return <Notice title={t(m.testWaiting)}>{data?.reason}</Notice>
  return data.status === 'sent' ? (
    <Notice tone="success">{t(m.testSent)}</Notice>
  ) : (
    <Notice tone="danger">{data.reason}</Notice>
  )
}

export function RoomDrawer({ list, id }: { list: List; id: string }): ReactNode {
  const t = useT()
  const query = useOperation('rooms.get', { id })
  const test = useAction('rooms.test')
  const remove = useAction('rooms.delete', { success: common.deleted, onSuccess: () => list.select(null) })
  const room = query.data
  const footer = room && (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.deleteTitle, { name: room.name })}
        description={t(m.deleteLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id })}
      />
      {!room.sample && (
        <RoomForm trigger={<Button>{t(common.edit)}</Button>} room={room} onSaved={() => test.reset()} />
      )}
      {!room.sample && room.enabled && (
        <Button variant="primary" icon={Send} loading={test.isPending} onClick={() => test.mutate({ id })}>
          {t(m.test)}
        </Button>
      )}
    </>
  )
  return (
    <DetailDrawer list={list} title={room?.name ?? t(m.room)} footer={footer}>
      <Loaded query={query}>
        {(room) => (
          <div className="space-y-4">
            {room.sample && <Notice>{t(m.sampleNotice)}</Notice>}
            {room.blockedReason ? (
              <Notice tone="danger" title={t(m.blocked)}>
                <p>{room.blockedReason}</p>
                <p>{t(m.blockedHint)}</p>
              </Notice>
            ) : (
              test.data && <TestResult id={test.data.deliveryId} />
            )}
            <DescriptionList
              items={[
                [t(common.status), <RoomState key="state" room={room} />],
                [
                  t(m.roomId),
                  <span key="id" className="inline-flex items-center gap-1">
                    <Code>{room.id}</Code>
                    <CopyButton text={room.id} />
                  </span>,
                ],
                [t(m.channel), t(channelNames[room.channel])],
                !room.sample && [t(m.host), room.host],
                room.groupId !== null && [t(roomForm.groupId), room.groupId],
                [t(m.customer), <RoomOwner key="owner" room={room} />],
              ]}
            />
            <Link className="link" href={`/deliveries?roomId=${id}`}>
              {t(m.history)}
            </Link>
          </div>
        )}
      </Loaded>
    </DetailDrawer>
  )
}
