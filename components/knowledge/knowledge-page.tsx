'use client'

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { ExportMenu } from '@/components/imports/export-menu'
import { ImportDialog } from '@/components/imports/import-dialog'
import { Page } from '@/components/patterns'
import { UrlTabs } from '@/components/patterns/url-tabs'
import { useOperation, useT } from '@/components/shell'
import { Button } from '@/components/ui'
import { knowledgeConsole as m } from '@/lib/shared/messages/knowledge-console'
import { CategoriesTab } from './categories-tab'
import { EntriesTab } from './entries-tab'
import { EntryDialog } from './entry-dialog'
import { EntryDrawer } from './entry-drawer'
import { MissesTab } from './misses-tab'
import { RankingTab } from './ranking-tab'
import { SearchTab } from './search-tab'

export function KnowledgePage(): ReactNode {
  const t = useT()
  const { data } = useOperation('knowledge.categories', {})
  const usage = data && data.limit !== null && ` ${t(m.usage, { entries: data.entries, limit: data.limit })}`
  const actions = (
    <>
      <ExportMenu kind="knowledge" />
      <ImportDialog kind="knowledge" />
      <EntryDialog
        trigger={
          <Button variant="primary" icon={Plus}>
            {t(m.addEntry)}
          </Button>
        }
      />
    </>
  )
  const forEveryCategory = [
    { value: 'missed', label: t(m.missed), content: <MissesTab /> },
    { value: 'ranking', label: t(m.ranking), content: <RankingTab /> },
  ] as const
  return (
    <Page title={t(m.pageTitle)} description={t(m.intro) + (usage || '')} actions={actions}>
      <UrlTabs
        tabs={[
          { value: 'entries', label: t(m.entries), content: <EntriesTab /> },
          { value: 'categories', label: t(m.categories), content: <CategoriesTab /> },
          { value: 'search', label: t(m.searchTest), content: <SearchTab /> },
          ...(data?.unrestricted === false ? [] : forEveryCategory),
        ]}
      />
      <EntryDrawer />
    </Page>
  )
}
