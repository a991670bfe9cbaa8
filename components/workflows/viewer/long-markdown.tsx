'use client'

import { memo, type ReactNode, useMemo } from 'react'
import { Markdown } from '@/components/patterns'
import { CodeView } from './code-view'
import { PART_CHARS, splitBlocks } from './split-text'
import { WhenSeen } from './when-seen'

// The parser needs seconds for one huge block, and overflows the stack on hundreds of nested quotes or lists.
const isTooHard = (text: string): boolean =>
  text.length > 4 * PART_CHARS || /^[ \t>*+.)\d-]{200}|[*_[]{200}/m.test(text)

/** Markdown of any length. A block that cannot be rendered quickly is shown as its source. */
export const LongMarkdown = memo(function LongMarkdown({ text }: { text: string }): ReactNode {
  const parts = useMemo(() => splitBlocks(text), [text])
  return (
    <div className="space-y-3">
      {parts.map((part, index) =>
        isTooHard(part.text) ? (
          <CodeView key={part.firstLine} text={part.text} />
        ) : (
          <WhenSeen key={part.firstLine} part={part} first={index === 0}>
            {() => <Markdown>{part.text}</Markdown>}
          </WhenSeen>
        ),
      )}
    </div>
  )
})
