'use client'

import { Pencil, Plus, Trash2 } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { ConfirmDialog, DataTable, Page } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Badge, Button, IconButton } from '@/components/ui'
import { common } from '@/lib/shared/messages/common'
import { roleTexts as m, memberTexts } from '@/lib/shared/messages/members-console'
import { permissionNames, permissions } from '@/lib/shared/permissions'
import type { Role } from './member-fields'
import { RoleDialog } from './role-dialog'

function Granted({ role }: { role: Role }): ReactNode {
  const t = useT()
  if (role.builtIn === 'admin') return t(m.everything)
  return (
    <div className="flex min-w-48 flex-wrap gap-1">
      {role.permissions.length === 0 && t(common.none)}
      {permissions.map((one) => role.permissions.includes(one) && <Badge key={one}>{t(permissionNames[one])}</Badge>)}
      {(role.readCategoryIds || role.writeCategoryIds) && <Badge tone="warning">{t(m.limited)}</Badge>}
    </div>
  )
}

function Actions({ role }: { role: Role }): ReactNode {
  const t = useT()
  const remove = useAction('roles.delete', { success: common.deleted })
  if (!role.grantable || role.builtIn === 'admin') return null
  return (
    <div className="flex">
      <RoleDialog role={role} trigger={<IconButton icon={Pencil} label={t(common.edit)} />} />
      {!role.builtIn && (
        <ConfirmDialog
          trigger={<IconButton icon={Trash2} label={t(common.delete)} />}
          title={t(common.deleteTitle, { name: role.name })}
          description={t(m.deleteLoses)}
          confirmLabel={t(common.delete)}
          onConfirm={() => remove.mutateAsync({ id: role.id })}
        />
      )}
    </div>
  )
}

export function RolesPage(): ReactNode {
  const t = useT()
  const roles = useOperation('roles.list', {})
  const add = (
    <RoleDialog
      trigger={
        <Button variant="primary" icon={Plus}>
          {t(m.add)}
        </Button>
      }
    />
  )
  return (
    <Page title={t(m.roles)} description={t(m.intro)} actions={add}>
      <DataTable
        label={t(m.roles)}
        query={roles}
        rows={roles.data?.items}
        columns={[
          {
            header: t(common.name),
            cell: (role) => (
              <span className="flex items-center gap-2">
                <span className="max-w-36 truncate font-medium sm:max-w-48">{role.name}</span>
                {role.builtIn && <Badge>{t(m.builtIn)}</Badge>}
              </span>
            ),
          },
          { header: t(m.permissions), cell: (role) => <Granted role={role} />, className: 'w-full', hideBelow: 'md' },
          {
            header: t(memberTexts.members),
            align: 'right',
            cell: (role) => (
              <Link className="link inline-block min-w-6 leading-6" href={`/members?roleId=${role.id}`}>
                {role.members}
              </Link>
            ),
          },
          { header: '', cell: (role) => <Actions role={role} /> },
        ]}
      />
    </Page>
  )
}
