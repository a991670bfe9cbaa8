'use client'

import type { ReactNode } from 'react'
import { Form, Loaded, NumberField, TextareaField } from '@/components/patterns'
import { linesOf } from '@/components/patterns/lines-of'
import { useAction, useOperation, useT } from '@/components/shell'
import { Card } from '@/components/ui'
import { DEFAULT_LOOKUPS_PER_MINUTE } from '@/lib/features/shipments/schema'
import { common } from '@/lib/shared/messages/common'
import { documentText } from '@/lib/shared/messages/shipments'
import { shipmentsConsole as m } from '@/lib/shared/messages/shipments-console'

export function OrderSettings(): ReactNode {
  const t = useT()
  const settings = useOperation('orders.settings', {})
  const save = useAction('orders.saveSettings', { success: common.saved })
  return (
    <div className="max-w-3xl">
      <Loaded query={settings}>
        {({ documentTypes, lookupsPerMinute }) => (
          <Form
            defaultValues={{ types: documentTypes.join('\n'), lookupsPerMinute }}
            onSubmit={({ types, ...rest }) =>
              save.mutateAsync({ ...rest, documentTypes: linesOf(types.replace(/[、，；]/g, '\n')) })
            }
          >
            <Card title={t(m.documents)}>
              <TextareaField
                name="types"
                rows={8}
                label={t(m.documentTypes)}
                hint={t(m.documentTypesHint)}
                placeholder={t(documentText.sampleTypes).replaceAll(',', '\n')}
              />
            </Card>
            <Card title={t(m.lookups)}>
              <NumberField
                name="lookupsPerMinute"
                min={1}
                label={t(m.lookupLimit)}
                hint={t(m.lookupLimitHint, { limit: DEFAULT_LOOKUPS_PER_MINUTE })}
              />
            </Card>
          </Form>
        )}
      </Loaded>
    </div>
  )
}
