'use client'

import { Download, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { ExportMenu } from '@/components/imports/export-menu'
import { ImportDialog } from '@/components/imports/import-dialog'
import {
  ConfirmDialog,
  DataTable,
  FormDialog,
  Page,
  SearchFilter,
  SelectFilter,
  Time,
  useList,
} from '@/components/patterns'
import { useAction, useOperation, useRefresh, useT } from '@/components/shell'
import { Button, Notice } from '@/components/ui'
import { memberStates } from '@/lib/features/members/schema'
import { common } from '@/lib/shared/messages/common'
import { memberTexts as m } from '@/lib/shared/messages/members-console'
import { LinkDialog, LocalLinksNotice } from './link-dialog'
import { MemberDrawer, StateBadge } from './member-drawer'
import { MemberFields, type Role } from './member-fields'

/** A POST, since it replaces the links: following a link or prefetching must never do that. */
async function downloadLinks(): Promise<void> {
  const response = await fetch('/api/console/members.inviteAll', { method: 'POST' })
  if (!response.ok) throw new Error((await response.json()).message)
  const href = URL.createObjectURL(await response.blob())
  Object.assign(document.createElement('a'), { href, download: 'invitations.csv' }).click()
  URL.revokeObjectURL(href)
}

function Waiting({ count }: { count: number }): ReactNode {
  const t = useT()
  const refresh = useRefresh()
  const action = (
    <ConfirmDialog
      trigger={
        <Button size="sm" icon={Download}>
          {t(m.downloadLinks)}
        </Button>
      }
      title={t(m.downloadLinks)}
      description={
        <div className="space-y-3">
          <p>{t(m.downloadLinksLoses)}</p>
          <LocalLinksNotice />
        </div>
      }
      confirmLabel={t(common.download)}
      danger={false}
      onConfirm={() => downloadLinks().then(refresh)}
    />
  )
  return (
    <Notice action={action} className="items-center">
      {t(m.waiting, { count })}
    </Notice>
  )
}

function Invite({ roles }: { roles: readonly Role[] }): ReactNode {
  const t = useT()
  const create = useAction('members.create')
  const grantable = roles.filter((role) => role.grantable)
  const usual = grantable.find((role) => role.builtIn === 'employee') ?? grantable.at(-1)
  return (
    <>
      <FormDialog
        trigger={
          <Button variant="primary" icon={Plus} disabled={!usual}>
            {t(m.invite)}
          </Button>
        }
        title={t(m.invite)}
        submitLabel={t(m.makeLink)}
        defaultValues={{ name: '', username: '', roleId: usual?.id ?? '' }}
        onSubmit={(values) => create.mutateAsync(values)}
      >
        <MemberFields roles={roles} />
      </FormDialog>
      <LinkDialog from={create} />
    </>
  )
}

export function MembersPage(): ReactNode {
  const t = useT()
  const list = useList(['q', 'roleId', 'state'])
  const state = memberStates.find((one) => one === list.filters.state)
  const members = useOperation(
    'members.list',
    { ...list.filters, state, page: list.page, limit: list.limit },
    { keepPrevious: true },
  )
  const roles = useOperation('roles.list', {}).data?.items ?? []
  const reset = useAction('members.resetPassword')
  const member = members.data?.items.find(({ id }) => id === list.selected)
  const actions = (
    <>
      <ExportMenu kind="members" />
      <ImportDialog kind="members" />
      <Invite roles={roles} />
    </>
  )
  return (
    <Page title={t(m.members)} description={t(m.intro)} actions={actions}>
      {members.data?.total === 1 && !list.filtered && <Notice tone="accent">{t(m.rosterHint)}</Notice>}
      {members.data && members.data.invited > 0 && <Waiting count={members.data.invited} />}
      <DataTable
        label={t(m.members)}
        list={list}
        query={members}
        rows={members.data?.items}
        total={members.data?.total}
        onOpen={list.select}
        filters={
          <>
            <SearchFilter list={list} name="q" label={t(m.search)} />
            <SelectFilter
              list={list}
              name="roleId"
              label={t(m.role)}
              options={roles.map(({ id, name }) => ({ value: id, label: name }))}
            />
            <SelectFilter
              list={list}
              name="state"
              label={t(common.status)}
              options={memberStates.map((value) => ({ value, label: t(m[value]) }))}
            />
          </>
        }
        columns={[
          { header: t(m.name), cell: (row) => row.name, grow: true },
          { header: t(m.username), cell: (row) => row.username, fold: true, className: 'max-w-72 truncate' },
          { header: t(m.role), cell: (row) => row.roleName, fold: true, className: 'max-w-48 truncate' },
          { header: t(common.status), cell: (row) => <StateBadge state={row.state} /> },
          {
            header: t(m.lastSignIn),
            cell: (row) => <Time value={row.lastSignInAt} as="relative" fallback={t(common.never)} />,
            hideBelow: 'md',
          },
        ]}
      />
      {member ? (
        <MemberDrawer list={list} member={member} roles={roles} onReset={() => reset.mutateAsync({ id: member.id })}>
          <LinkDialog from={reset} />
        </MemberDrawer>
      ) : (
        <LinkDialog from={reset} />
      )}
    </Page>
  )
}
