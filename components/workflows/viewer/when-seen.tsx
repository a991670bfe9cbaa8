'use client'

import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Part } from './split-text'

const LINE_PIXELS = 20
const CHARS_IN_A_LINE = 110

/** Draws a part only once it comes into view. Until then it is bare text, which the browser's own search finds. */
export function WhenSeen({
  part,
  first,
  children,
}: {
  part: Part
  first: boolean
  children: () => ReactNode
}): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const [seen, setSeen] = useState(first)
  useEffect(() => {
    if (seen || !box.current) return
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    )
    observer.observe(box.current)
    return () => observer.disconnect()
  }, [seen])
  if (seen) return children()
  const height = Math.max(part.lines, part.text.length / CHARS_IN_A_LINE) * LINE_PIXELS
  return (
    <div ref={box} style={{ contentVisibility: 'auto', height }} className="wrap-anywhere whitespace-pre-wrap">
      {part.text}
    </div>
  )
}
