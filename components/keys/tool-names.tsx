import type { ReactNode } from 'react'
import { Badge, type Tone } from '@/components/ui'

const NAMES_SHOWN = 16

export function ToolNames({ names, tone }: { names: string[]; tone?: Tone }): ReactNode {
  return (
    <p className="flex flex-wrap gap-1">
      {names.slice(0, NAMES_SHOWN).map((name) => (
        <Badge key={name} tone={tone} className="max-w-full font-mono font-normal">
          <span className="truncate">{name}</span>
        </Badge>
      ))}
      {names.length > NAMES_SHOWN && <Badge>+{names.length - NAMES_SHOWN}</Badge>}
    </p>
  )
}
