'use client'

import type { ReactNode } from 'react'
import { ConfirmDialog, DescriptionList, DetailDrawer, FormDialog, type List, Time } from '@/components/patterns'
import { type OperationOutput, useAction, useSession, useT } from '@/components/shell'
import { Badge, Button, LinkButton, Notice } from '@/components/ui'
import { auditTexts } from '@/lib/shared/messages/audit'
import { common } from '@/lib/shared/messages/common'
import { memberTexts as m } from '@/lib/shared/messages/members-console'
import { MemberFields, type Role } from './member-fields'

type Member = OperationOutput<'members.list'>['items'][number]

const tones = { active: 'success', invited: 'warning', suspended: 'neutral' } as const

export function StateBadge({ state }: Pick<Member, 'state'>): ReactNode {
  return <Badge tone={tones[state]}>{useT()(m[state])}</Badge>
}

interface MemberDrawerProps {
  list: List
  member: Member
  roles: readonly Role[]
  /** The page keeps the link, since a reset may take the member out of the filtered list. */
  onReset: () => Promise<unknown>
}

function Actions({
  list,
  member: { id, name, username, roleId, state },
  roles,
  onReset,
}: MemberDrawerProps): ReactNode {
  const t = useT()
  const isSelf = useSession().member.id === id
  const update = useAction('members.update', { success: common.saved })
  const remove = useAction('members.delete', { success: common.deleted, onSuccess: () => list.select(null) })
  const confirmed = (label: string, description: string, onConfirm: () => unknown, variant?: 'danger') => (
    <ConfirmDialog
      trigger={<Button variant={variant}>{label}</Button>}
      title={label}
      description={description}
      confirmLabel={label}
      onConfirm={onConfirm}
    />
  )
  return (
    <>
      {!isSelf && (
        <>
          {confirmed(t(common.delete), t(m.deleteLoses, { name }), () => remove.mutateAsync({ id }), 'danger')}
          {state === 'suspended' ? (
            <Button onClick={() => update.mutate({ id, suspended: false })}>{t(m.restore)}</Button>
          ) : (
            confirmed(t(m.suspend), t(m.suspendLoses, { name }), () => update.mutateAsync({ id, suspended: true }))
          )}
          {state === 'invited'
            ? confirmed(t(m.newLink), t(m.newLinkLoses, { name }), onReset)
            : confirmed(t(m.reset), t(m.resetLoses, { name }), onReset)}
        </>
      )}
      <FormDialog
        trigger={<Button variant="primary">{t(common.edit)}</Button>}
        title={name}
        defaultValues={{ name, username, roleId }}
        onSubmit={(values) => update.mutateAsync({ id, ...values })}
      >
        <MemberFields roles={roles} />
      </FormDialog>
    </>
  )
}

/** Where to see what a member has done and still has, as when they leave. */
function Traces({ member: { id, name, username } }: { member: Member }): ReactNode {
  const t = useT()
  const { can } = useSession()
  const links = [
    { label: m.calls, shown: can('mcp.manage', 'audit'), href: `/calls?memberId=${id}` },
    { label: m.connections, shown: can('mcp.manage'), href: `/oauth-access?q=${encodeURIComponent(username)}` },
    { label: auditTexts.title, shown: can('audit'), href: `/audit?q=${encodeURIComponent(name)}` },
  ]
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {links.map(
        ({ label, shown, href }) =>
          shown && (
            <LinkButton key={href} size="sm" href={href}>
              {t(label)}
            </LinkButton>
          ),
      )}
    </div>
  )
}

export function MemberDrawer({ children, ...props }: MemberDrawerProps & { children: ReactNode }): ReactNode {
  const t = useT()
  const { list, member } = props
  return (
    <DetailDrawer list={list} title={member.name} footer={member.manageable && <Actions {...props} />}>
      <DescriptionList
        items={[
          [t(m.username), member.username],
          [t(m.role), member.roleName],
          member.operator && [t(m.operator), t(common.yes)],
          [t(common.status), <StateBadge key="state" state={member.state} />],
          member.state === 'invited' && [
            t(m.linkExpires),
            <Time key="link" value={member.linkExpiresAt} fallback={t(m.noLink)} />,
          ],
          [t(m.lastSignIn), <Time key="in" value={member.lastSignInAt} fallback={t(common.never)} />],
          [t(common.created), <Time key="made" value={member.createdAt} />],
        ]}
      />
      <Traces member={member} />
      {!member.manageable && <Notice>{t(m.beyondReach)}</Notice>}
      {children}
    </DetailDrawer>
  )
}
