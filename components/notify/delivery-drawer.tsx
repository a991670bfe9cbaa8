'use client'

import Link from 'next/link'
import type { ReactNode } from 'react'
import { ConfirmDialog, DescriptionList, DetailDrawer, type List, Loaded, Markdown, Time } from '@/components/patterns'
import { type OperationOutput, useAction, useOperation, useT } from '@/components/shell'
import { Button, Code, Notice, Section } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { channelNames } from '@/lib/shared/messages/notify'
import { deliveriesPage as m, roomsPage, sourceNames } from '@/lib/shared/messages/notify-console'
import { StatusBadge, whileUnfinished } from './labels'

type Delivery = OperationOutput<'deliveries.get'>

function Decisions({ delivery: { id, status, roomName, partsSent, partsTotal } }: { delivery: Delivery }): ReactNode {
  const t = useT()
  const resend = useAction('deliveries.resend', { success: m.resent })
  const confirm = useAction('deliveries.confirm', { success: common.saved })
  const inDoubt = status === 'unknown'
  return (
    <>
      {inDoubt && (
        <ConfirmDialog
          trigger={<Button>{t(m.confirm)}</Button>}
          danger={false}
          title={t(m.confirm)}
          description={t(m.confirmHint, { part: partsSent + 1, total: partsTotal ?? 1 })}
          confirmLabel={t(m.confirm)}
          onConfirm={() => confirm.mutateAsync({ id })}
        />
      )}
      <ConfirmDialog
        trigger={<Button variant="primary">{t(m.resend)}</Button>}
        danger={inDoubt}
        title={t(m.resendTitle, { name: roomName })}
        description={t(inDoubt ? m.resendUnknown : m.resendFailed)}
        confirmLabel={t(m.resend)}
        onConfirm={() => resend.mutateAsync({ id })}
      />
    </>
  )
}

function Receipt({ delivery }: { delivery: Delivery }): ReactNode {
  const t = useT()
  const room = (
    <Link className="link" href={`/rooms?id=${delivery.roomId}`}>
      {delivery.roomName}
    </Link>
  )
  return (
    <DescriptionList
      items={[
        [t(common.status), <StatusBadge key="status" status={delivery.status} />],
        [t(roomsPage.room), room],
        [t(roomsPage.channel), t(channelNames[delivery.channel])],
        delivery.customerCode !== null && [t(roomsPage.customer), delivery.customerCode],
        ['biz_msg_id', <Code key="id">{delivery.bizMsgId}</Code>],
        [t(m.source), t(sourceNames[delivery.source])],
        delivery.source !== 'system' && [t(m.sender), delivery.sender],
        [t(m.accepted), <Time key="accepted" value={delivery.createdAt} />],
        delivery.sentAt !== null && [t(m.sentAt), <Time key="sent" value={delivery.sentAt} />],
        delivery.waitsUntil !== null && [t(m.nextTry), <Time key="next" value={delivery.waitsUntil} />],
        (delivery.partsTotal ?? 1) > 1 && [t(m.parts), `${delivery.partsSent} / ${delivery.partsTotal}`],
        delivery.retries > 0 && [t(m.retries), delivery.retries],
        delivery.mentionAll && [t(m.mentionsAll), t(common.yes)],
      ]}
    />
  )
}

function Details({ delivery, list }: { delivery: Delivery; list: List }): ReactNode {
  const t = useT()
  const { status, reason, content, format, attachments, others } = delivery
  return (
    <div className="space-y-5">
      {reason && <Notice tone={status === 'failed' ? 'danger' : 'warning'}>{reason}</Notice>}
      <Receipt delivery={delivery} />
      <Section title={t(m.message)}>
        <div className="wrap-anywhere rounded-md border bg-subtle p-3">
          {format === 'markdown' ? <Markdown>{content}</Markdown> : <p className="whitespace-pre-wrap">{content}</p>}
        </div>
      </Section>
      {attachments.length > 0 && (
        <Section title={t(m.attachments)}>
          {attachments.map(({ name, host }, index) => (
            <p key={index} className="wrap-anywhere">
              {name} <span className="text-muted-foreground">{host}</span>
            </p>
          ))}
        </Section>
      )}
      {others.length > 0 && (
        <Section title={t(m.others)}>
          {others.map((other) => (
            <p key={other.id} className="flex items-center justify-between gap-2">
              <button type="button" className="link truncate" onClick={() => list.select(other.id)}>
                {other.roomName}
              </button>
              <StatusBadge status={other.status} />
            </p>
          ))}
        </Section>
      )}
    </div>
  )
}

export function DeliveryDrawer({ list, id }: { list: List; id: string }): ReactNode {
  const t = useT()
  const query = useOperation('deliveries.get', { id }, { refetchInterval: whileUnfinished })
  const { data } = query
  const footer = (data?.status === 'failed' || data?.status === 'unknown') && <Decisions delivery={data} />
  return (
    <DetailDrawer list={list} title={data?.roomName ?? t(m.title)} footer={footer}>
      <Loaded query={query}>{(delivery) => <Details delivery={delivery} list={list} />}</Loaded>
    </DetailDrawer>
  )
}
