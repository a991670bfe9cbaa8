'use client'

import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { cn } from '@/components/ui'
import type { Language } from './formats'
import { highlight, type Tokens } from './highlight'
import { type Part, splitLines } from './split-text'
import { WhenSeen } from './when-seen'

function diffClass(line: string): string | undefined {
  if (/^(diff |index |--- |\+\+\+ )/.test(line)) return 'bg-muted font-semibold'
  if (line.startsWith('@@')) return 'bg-accent-soft text-accent'
  if (line.startsWith('+')) return 'bg-success-soft text-success'
  return line.startsWith('-') ? 'bg-danger-soft text-danger' : undefined
}

function Lines({ part, language }: { part: Part; language?: Language }): ReactNode {
  const [tokens, setTokens] = useState<Tokens>()
  useEffect(() => {
    if (!language || language === 'diff') return
    let wanted = true
    highlight({ text: part.text, language }).then((found) => wanted && setTokens(found))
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
        {tokens?.[index]?.map(({ offset, content, color }) => (
          <span key={offset} style={{ color }}>
            {content}
          </span>
        )) ?? line}
      </span>
    </div>
  ))
}

interface CodeViewProps {
  text: string
  language?: Language
  unnumbered?: boolean
}

/** Text of any length. */
export function CodeView({ text, language, unnumbered }: CodeViewProps): ReactNode {
  const parts = useMemo(() => splitLines(text), [text])
  return (
    <div
      className={cn(
        'rounded-md border bg-subtle py-2 font-mono text-xs leading-5 [tab-size:4]',
        unnumbered && '*:pl-3 *:before:hidden',
      )}
    >
      {parts.map((part, index) => (
        <WhenSeen key={index} part={part} first={index === 0}>
          {() => <Lines part={part} language={language} />}
        </WhenSeen>
      ))}
    </div>
  )
}
