'use client'

import type { ReactElement, ReactNode } from 'react'
import { CheckboxField, CheckboxGroupField, FormDialog, TextField } from '@/components/patterns'
import { useAction, useOperation, useSession, useT } from '@/components/shell'
import { common } from '@/lib/shared/messages/common'
import { roleTexts as m, permissionHints } from '@/lib/shared/messages/members-console'
import { type Permission, permissionNames, permissions } from '@/lib/shared/permissions'
import type { Role } from './member-fields'

const consoleOnly = permissions.slice(permissions.indexOf('mcp.manage'))
const forClients = permissions.filter((permission) => !consoleOnly.includes(permission))

function CategoryLimit({
  access,
  label,
  limited,
}: {
  access: 'read' | 'write'
  label: string
  limited: boolean
}): ReactNode {
  const t = useT()
  const categories = useOperation('knowledge.categories', {}).data?.items
  return (
    <div className="space-y-2">
      <CheckboxField name={`${access}Limited`} label={label} />
      {limited && categories && (
        <div className="pl-6">
          <CheckboxGroupField
            name={`${access}CategoryIds`}
            label={t(m.categories)}
            hint={categories.length === 0 && t(m.noCategories)}
            options={categories.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </div>
      )}
    </div>
  )
}

export function RoleDialog({
  role,
  trigger,
}: {
  role?: Role
  trigger: ReactElement<{ onClick?: () => void }>
}): ReactNode {
  const t = useT()
  const { can } = useSession()
  const create = useAction('roles.create', { success: common.saved })
  const update = useAction('roles.update', { success: common.saved })
  const optionsFor = (group: Permission[]) =>
    group.map((value) => ({
      value,
      label: t(permissionNames[value]),
      hint: t(permissionHints[value]),
      disabled: !can(value),
    }))
  return (
    <FormDialog
      trigger={trigger}
      size="lg"
      title={role?.name ?? t(m.add)}
      defaultValues={{
        name: role?.name ?? '',
        permissions: role?.permissions ?? permissions.filter((one) => one === 'mcp.personal' && can(one)),
        readLimited: Boolean(role?.readCategoryIds),
        readCategoryIds: role?.readCategoryIds ?? [],
        writeLimited: Boolean(role?.writeCategoryIds),
        writeCategoryIds: role?.writeCategoryIds ?? [],
      }}
      onSubmit={({ readLimited, writeLimited, ...values }) => {
        const settings = {
          ...values,
          readCategoryIds: readLimited ? [...values.readCategoryIds] : null,
          writeCategoryIds: writeLimited ? [...values.writeCategoryIds] : null,
        }
        return role ? update.mutateAsync({ id: role.id, ...settings }) : create.mutateAsync(settings)
      }}
    >
      {(values) => (
        <>
          <TextField name="name" label={t(common.name)} required maxLength={100} />
          <CheckboxGroupField
            name="permissions"
            label={t(m.forClients)}
            hint={t(m.forClientsHint)}
            options={optionsFor(forClients)}
          />
          <CheckboxGroupField name="permissions" label={t(m.forConsole)} options={optionsFor(consoleOnly)} />
          <div className="space-y-2 border-t pt-4">
            <CategoryLimit access="read" label={t(m.limitRead)} limited={values.readLimited} />
            {values.permissions.includes('knowledge') && (
              <CategoryLimit access="write" label={t(m.limitWrite)} limited={values.writeLimited} />
            )}
          </div>
        </>
      )}
    </FormDialog>
  )
}
