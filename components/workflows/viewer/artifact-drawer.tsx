'use client'

import { Download } from 'lucide-react'
import { memo, type ReactNode, useMemo, useState } from 'react'
import { Loaded } from '@/components/patterns'
import { downloadUrl, type OperationOutput, useFormat, useOperation, useT } from '@/components/shell'
import { CodeBlock, CopyButton, Drawer, LinkButton, Segmented } from '@/components/ui'
import { useTitles } from '@/components/workflows/use-titles'
import { common } from '@/lib/shared/messages/common'
import { execution, viewer as m } from '@/lib/shared/messages/workflows-console'
import { CodeView } from './code-view'
import { formatOf } from './formats'
import { GridView } from './grid-view'
import { LongMarkdown } from './long-markdown'
import { indentJson, readGrid } from './read-data'

type Artifact = OperationOutput<'workflows.artifact'>
type View = 'preview' | 'table' | 'source'

/** Above this a page opens as source, since the browser lays a frame out all at once. */
const EAGER_PAGE_CHARS = 300_000

// The empty sandbox stops scripts, forms and navigation. The policy stops images and styles that would call out.
const FRAME_START = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:">`

const ArtifactBody = memo(function ArtifactBody({ artifact }: { artifact: Artifact }): ReactNode {
  const t = useT()
  const { name, content, metadata } = artifact
  const { language, preview, table } = formatOf(artifact)
  const grid = useMemo(() => table && readGrid(content, table), [content, table])
  const indented = useMemo(() => (preview === 'json' ? indentJson(content) : content), [content, preview])
  const views = (['table', 'preview', 'source'] as const).filter((one) => ({ table: grid, preview, source: true })[one])
  const [view, setView] = useState<View>(
    preview === 'page' && content.length > EAGER_PAGE_CHARS ? 'source' : (views[0] ?? 'source'),
  )

  function body(): ReactNode {
    if (view === 'table' && grid) return <GridView grid={grid} label={name} />
    if (view === 'source') return <CodeView text={content} language={language} />
    if (preview === 'markdown') return <LongMarkdown text={content} />
    if (preview === 'json') return <CodeView text={indented} language="json" />
    return (
      <>
        <p className="text-muted-foreground text-xs">{t(m.sandboxed)}</p>
        <iframe
          title={name}
          sandbox=""
          referrerPolicy="no-referrer"
          srcDoc={FRAME_START + content}
          className="scheme-light h-[65dvh] w-full rounded-md border bg-white"
        />
      </>
    )
  }

  return (
    <div className="space-y-3">
      {views.length > 1 && (
        <Segmented
          label={t(m.view)}
          value={view}
          onChange={setView}
          options={views.map((value) => ({ value, label: t(m[value]) }))}
        />
      )}
      {body()}
      {Object.keys(metadata).length > 0 && <CodeBlock title={t(m.metadata)} code={metadata} />}
    </div>
  )
})

interface ArtifactDrawerProps {
  workflow: string
  id: string
  onClose: () => void
}

export function ArtifactDrawer({ workflow, id, onClose }: ArtifactDrawerProps): ReactNode {
  const t = useT()
  const titles = useTitles()
  const format = useFormat()
  const artifact = useOperation('workflows.artifact', { id }, { staleTime: Number.POSITIVE_INFINITY })
  const { data } = artifact
  return (
    <Drawer
      open
      size="xl"
      onClose={onClose}
      title={data?.title ?? t(m.artifact)}
      description={
        data &&
        [
          titles.step(workflow, data.step),
          t(execution.attemptNumber, { number: data.attempt }),
          // The default type says nothing: the name then decides how it is shown.
          ...(data.contentType === 'text/plain' ? [] : [data.contentType]),
          format.bytes(data.sizeBytes),
        ].join(' · ')
      }
      footer={
        data && (
          <>
            <CopyButton text={data.content}>{t(common.copy)}</CopyButton>
            <LinkButton download icon={Download} href={downloadUrl('workflows.downloadArtifact', { id })}>
              {t(common.download)}
            </LinkButton>
          </>
        )
      }
    >
      <Loaded query={artifact}>{(loaded) => <ArtifactBody key={id} artifact={loaded} />}</Loaded>
    </Drawer>
  )
}
