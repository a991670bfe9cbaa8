'use client'

import { type ReactNode, useRef, useState } from 'react'
import { useSettled } from '@/components/patterns/use-settled'
import { useOperation, useT } from '@/components/shell'
import { Card, Notice, Textarea } from '@/components/ui'
import { StepGraph } from '@/components/workflows/step-graph'
import { LongMarkdown } from '@/components/workflows/viewer/long-markdown'
import type { DefinitionKind } from '@/lib/features/workflows/schema'
import { library as m } from '@/lib/shared/messages/workflows-console'

interface SourceEditorProps {
  kind: DefinitionKind
  source: string
  /** Without it, the text is read-only. */
  onChange?: (source: string) => void
}

/** The server checks the text, with the very code that will read it when it is saved. */
export function SourceEditor({ kind, source, onChange }: SourceEditorProps): ReactNode {
  const t = useT()
  const box = useRef<HTMLTextAreaElement>(null)
  const settled = useSettled(source)
  const { data: check, error } = useOperation('library.check', { kind, source: settled }, { keepPrevious: true })

  // The last preview that could be drawn stays, so that the picture does not vanish in the middle of a word.
  const [preview, setPreview] = useState(check)
  if (check?.content !== undefined && check !== preview) setPreview(check)

  function showLine(line: number): void {
    const lines = source.split('\n', line)
    const end = lines.join('\n').length
    box.current?.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end)
    box.current?.focus()
  }

  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Textarea
        ref={box}
        aria-label={t(m.source)}
        aria-invalid={Boolean(check?.problems.length)}
        value={source}
        readOnly={!onChange}
        onChange={(event) => onChange?.(event.target.value)}
        spellCheck={false}
        autoCapitalize="off"
        className="h-[50dvh] py-2 font-mono leading-5 sm:text-xs lg:h-[calc(100dvh-9rem)]"
      />
      <div className="min-w-0 space-y-4">
        {error && <Notice tone="warning">{error.message}</Notice>}
        {check?.problems.length === 0 && <Notice tone="success">{t(m.noProblems)}</Notice>}
        {check?.problems.map(({ line, text }) => (
          <Notice key={`${line} ${text}`} tone="danger">
            <button type="button" onClick={() => showLine(line)} className="mr-2 font-medium underline">
              {t(m.line, { line })}
            </button>
            {text}
          </Notice>
        ))}
        {preview?.phases && <StepGraph narrow steps={preview.phases} />}
        {preview?.content && (
          <Card>
            <LongMarkdown text={preview.content} />
          </Card>
        )}
      </div>
    </div>
  )
}
