'use client'

import { Download } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { parseAsString, useQueryStates } from 'nuqs'
import { type ReactNode, useState, useSyncExternalStore } from 'react'
import { ConfirmDialog, Loaded, Page } from '@/components/patterns'
import { downloadUrl, type OperationOutput, useAction, useOperation, useSession, useT } from '@/components/shell'
import { Badge, Button, LinkButton } from '@/components/ui'
import { definitionHref } from '@/components/workflows/addresses'
import { StartRunDialog } from '@/components/workflows/start-run-dialog'
import type { DefinitionKind } from '@/lib/features/workflows/schema'
import { common } from '@/lib/shared/messages/common'
import { kindNames, library as m, originNames, templates } from '@/lib/shared/messages/workflows-console'
import { kindParameter } from './library-page'
import { SourceEditor } from './source-editor'

interface Draft {
  source: string
  /** What was open when the typing began, so that saving cannot overwrite somebody's later change. */
  basedOn?: { name: string; version: string }
}

/** A draft outlives a reload or a visit to another page, for as long as the tab is open. */
function useDraft(key: string): [Draft | null, (draft: Draft | null) => void] {
  const [draft, setDraft] = useState<Draft | null>(() => JSON.parse(sessionStorage.getItem(key) ?? 'null'))
  const keep = (next: Draft | null): void => {
    setDraft(next)
    if (next) sessionStorage.setItem(key, JSON.stringify(next))
    else sessionStorage.removeItem(key)
  }
  return [draft, keep]
}

interface EditorProps {
  kind: DefinitionKind
  stored?: OperationOutput<'library.get'> & { name: string }
}

function Editor({ kind, stored }: EditorProps): ReactNode {
  const t = useT()
  const router = useRouter()
  const { can, member } = useSession()
  const mayEdit = can('workflows.manage')
  const [draft, setDraft] = useDraft(`draft/${member.id}/${kind}/${stored?.name ?? ''}`)
  const save = useAction('library.save', { success: common.saved })
  const remove = useAction('library.remove', { onSuccess: () => router.push(`/workflows/library?kind=${kind}`) })
  const source = draft?.source ?? stored?.source ?? t(templates[kind])
  const basedOn = draft ? draft.basedOn : stored && { name: stored.name, version: stored.version }

  function onSaved({ name }: { name: string }): void {
    setDraft(null)
    router.replace(definitionHref(kind, name))
  }

  const removal = t(stored?.overrides ? m.restore : common.delete)
  const actions = (
    <>
      {stored && !draft && (
        <>
          <LinkButton
            download
            icon={Download}
            href={downloadUrl('library.export', { only: { kind, name: stored.name } })}
          >
            {t(m.export)}
          </LinkButton>
          {kind === 'workflow' && <StartRunDialog quiet workflow={stored.name} />}
          {mayEdit && stored.origin === 'console' && (
            <ConfirmDialog
              trigger={<Button variant="danger">{removal}</Button>}
              title={t(m.removeTitle, { name: stored.name })}
              description={t(m.removeLoses)}
              confirmLabel={removal}
              onConfirm={() => remove.mutateAsync({ kind, name: stored.name })}
            />
          )}
        </>
      )}
      {draft && <Button onClick={() => setDraft(null)}>{t(m.discard)}</Button>}
      {mayEdit && (
        <Button
          variant="primary"
          disabled={stored && !draft}
          loading={save.isPending}
          onClick={() => save.mutate({ kind, source, basedOn }, { onSuccess: onSaved })}
        >
          {t(common.save)}
        </Button>
      )}
    </>
  )
  const description = (
    <span className="flex flex-wrap items-center gap-2">
      <Badge>{t(kindNames[kind])}</Badge>
      {stored && <Badge>{t(originNames[stored.origin])}</Badge>}
      {draft && <Badge tone="warning">{t(m.unsaved)}</Badge>}
      {mayEdit && stored && stored.origin !== 'console' && t(m.editHint)}
    </span>
  )
  return (
    <Page title={stored?.title ?? stored?.name ?? t(m.newOf[kind])} description={description} actions={actions}>
      <SourceEditor
        kind={kind}
        source={source}
        onChange={mayEdit ? (text) => setDraft({ source: text, basedOn }) : undefined}
      />
    </Page>
  )
}

const neverChanges = () => () => {}

export function DefinitionPage(): ReactNode {
  const t = useT()
  const [{ kind, name }] = useQueryStates({ kind: kindParameter, name: parseAsString })
  const stored = useOperation('library.get', { kind, name: name ?? '' }, { enabled: Boolean(name) })
  // The editor reads sessionStorage, so it waits for the browser.
  const inBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
  if (!name && inBrowser) return <Editor key={kind} kind={kind} />
  if (name && stored.data) return <Editor key={`${kind}/${name}`} kind={kind} stored={{ ...stored.data, name }} />
  return (
    <Page title={name ?? t(m.newOf[kind])}>
      <Loaded query={stored}>{() => null}</Loaded>
    </Page>
  )
}
