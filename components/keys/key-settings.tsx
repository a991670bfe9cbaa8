'use client'

import { type ReactNode, useState } from 'react'
import { DescriptionList, Form, TextField, Time } from '@/components/patterns'
import { useAction, useFormat, useT } from '@/components/shell'
import { common } from '@/lib/shared/messages/common'
import { keyMessages as m } from '@/lib/shared/messages/keys'
import { LimitFields, ScopeFields } from './key-fields'
import { changedSettings, type KeyValues, valuesOf } from './key-values'
import type { Key } from './types'

export function KeySettings({ apiKey, planRate }: { apiKey: Key; planRate: number | null }): ReactNode {
  const t = useT()
  const format = useFormat()
  const update = useAction('keys.update', { success: common.saved })
  const [saved, setSaved] = useState(valuesOf(apiKey, format))
  async function save(values: KeyValues): Promise<void> {
    await update.mutateAsync({ id: apiKey.id, ...changedSettings(saved, values, format) })
    setSaved(values)
  }
  return (
    <>
      <DescriptionList
        items={[
          [
            'ID',
            <code key="id" className="text-xs">
              {apiKey.id}
            </code>,
          ],
          [t(m.holder), apiKey.memberId ? apiKey.memberName : t(m.shared)],
          [t(common.created), <Time key="created" value={apiKey.createdAt} />],
          apiKey.revokedAt !== null && [t(m.revoked), <Time key="revoked" value={apiKey.revokedAt} />],
        ]}
      />
      <fieldset disabled={apiKey.state === 'revoked'} className="min-w-0 border-t pt-4">
        <Form defaultValues={saved} onSubmit={save}>
          {(values) => (
            <>
              <TextField required name="name" label={t(common.name)} maxLength={100} />
              <LimitFields allowPast values={values} planRate={planRate} />
              <ScopeFields values={values} />
            </>
          )}
        </Form>
      </fieldset>
    </>
  )
}
