'use client'

import { type ReactNode, useEffect, useMemo, useState } from 'react'
import type { ThemedToken } from 'shiki/core'
import { cn } from '@/components/ui'
import type { Language } from './formats'
import { type Part, splitLines } from './split-text'
import { WhenSeen } from './when-seen'

function diffClass(line: string): string | undefined {
  if (/^(diff |index |--- |\+\+\+ )/.test(line)) return 'bg-muted font-semibold'
  if (line.startsWith('@@')) return 'bg-accent-soft text-accent'
  if (line.startsWith('+')) return 'bg-success-soft text-success'
  return line.startsWith('-') ? 'bg-danger-soft text-danger' : undefined
}

function Lines({ part, language }: { part: Part; language?: Language }): ReactNode {
  const [tokens, setTokens] = useState<ThemedToken[][]>()
  useEffect(() => {
    if (!language || language === 'diff') return
    let wanted = true
    import('./highlight')
      .then(({ highlight }) => highlight(part.text, language))
      // The text is already on screen, so a grammar that cannot be loaded costs only the colours.
      .then((found) => wanted && setTokens(found), console.warn)
    return () => {
      wanted = false
      setTokens(undefined)
    }
  }, [part.text, language])

  return part.text.split(/\r?\n/, part.lines).map((line, index) => (
    <div
      key={index}
      data-line={part.firstLine + index}
      className={cn(
        'flex pr-3 before:w-12 before:shrink-0 before:pr-3 before:text-right before:font-normal before:text-muted-foreground before:content-[attr(data-line)]',
        language === 'diff' && diffClass(line),
      )}
    >
      <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">
        {tokens?.[index]?.map(({ offset, content, htmlStyle }) => (
          <span key={offset} style={{ color: htmlStyle?.color }}>
            {content}
          </span>
        )) ?? line}
      </span>
    </div>
  ))
}

/** Text of any length, with line numbers. */
export function CodeView({ text, language }: { text: string; language?: Language }): ReactNode {
  const parts = useMemo(() => splitLines(text), [text])
  return (
    <div className="rounded-md border bg-subtle py-2 font-mono text-xs leading-5 [tab-size:4]">
      {parts.map((part, index) => (
        <WhenSeen key={index} part={part} first={index === 0}>
          {() => <Lines part={part} language={language} />}
        </WhenSeen>
      ))}
    </div>
  )
}
