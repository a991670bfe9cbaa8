'use client'

import { CloudDownload } from 'lucide-react'
import type { ReactNode } from 'react'
import { ExportMenu } from '@/components/imports/export-menu'
import { ImportDialog } from '@/components/imports/import-dialog'
import { Page, UrlTabs } from '@/components/patterns'
import { useAction, useOperation, useT } from '@/components/shell'
import { Button, Notice } from '@/components/ui'
import { SAMPLE_EDITION } from '@/lib/features/tariff/schema'
import { tariffConsole as m } from '@/lib/shared/messages/tariff-console'
import { AliasList } from './alias-list'
import { EditionList } from './edition-list'
import { TariffBrowser } from './tariff-browser'

export function TariffPage(): ReactNode {
  const t = useT()
  const editions = useOperation('tariff.editions', {})
  const download = useAction('tariff.download', { success: m.downloaded })
  const names = editions.data?.map(({ name }) => name)
  const actions = (
    <>
      {names && !names.includes('HS 2022') && (
        <Button icon={CloudDownload} loading={download.isPending} onClick={() => download.mutate({})}>
          {t(m.download)}
        </Button>
      )}
      <ExportMenu kind="tariff" />
      <ImportDialog kind="tariff" />
    </>
  )
  return (
    <Page title={t(m.title)} description={t(m.intro)} actions={actions}>
      {names?.includes(SAMPLE_EDITION) && <Notice>{t(m.sample)}</Notice>}
      <UrlTabs
        tabs={[
          { value: 'browse', label: t(m.browse), content: <TariffBrowser /> },
          { value: 'aliases', label: t(m.aliases), content: <AliasList /> },
          { value: 'editions', label: t(m.editions), content: <EditionList /> },
        ]}
      />
    </Page>
  )
}
