'use client'

import type { ReactNode } from 'react'
import { EditRowDialog } from '@/components/imports/edit-row-dialog'
import { ConfirmDialog, DescriptionList, DetailDrawer, type List, Loaded, Time } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button, Notice, Section } from '@/components/ui'
import { billFields, containerFields, type Direction } from '@/lib/features/shipments/schema'
import { common } from '@/lib/shared/messages/common'
import { directionNames, manifestText, shipmentFields } from '@/lib/shared/messages/shipments'
import { shipmentsConsole as m } from '@/lib/shared/messages/shipments-console'
import { StatusTimeline } from './status-timeline'
import { useFigures } from './use-figures'

export function ManifestDrawer({ list, id }: { list: List; id: string }): ReactNode {
  const t = useT()
  const withFigures = useFigures()
  const manifest = useOperation('manifests.get', { id })
  const remove = useAction('manifests.delete', { success: common.deleted, onSuccess: () => list.select(null) })
  const footer = manifest.data && (
    <>
      <ConfirmDialog
        trigger={<Button variant="danger">{t(common.delete)}</Button>}
        title={t(m.deleteManifest)}
        description={t(m.manifestLoses)}
        confirmLabel={t(common.delete)}
        onConfirm={() => remove.mutateAsync({ id })}
      />
      {!manifest.data.sample && <EditRowDialog kind="manifests" id={id} />}
    </>
  )
  return (
    <DetailDrawer list={list} title={manifest.data?.masterBill ?? t(m.manifests)} footer={footer}>
      <Loaded query={manifest}>
        {({ timeline, expectedCheckDigit: digit, ...row }) => {
          const shown = {
            ...withFigures(row),
            direction: row.direction && t(directionNames[row.direction as Direction]),
          }
          return (
            <>
              {digit && (
                <Notice tone="warning">{t(manifestText.badCheckDigit, { container: row.containerKey, digit })}</Notice>
              )}
              <Section title={t(m.timeline)}>
                <StatusTimeline timeline={timeline} />
              </Section>
              <DescriptionList
                items={[
                  ...[...billFields, ...containerFields].map(
                    (field) => [t(shipmentFields[field]), shown[field]] as const,
                  ),
                  [t(common.updated), <Time key="at" value={row.updatedAt} />],
                ]}
              />
            </>
          )
        }}
      </Loaded>
    </DetailDrawer>
  )
}
