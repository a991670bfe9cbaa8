import type { OperationOutput } from '@/components/shell'
import type { ImportChoices } from '@/lib/features/imports/schema'

export type Kind = OperationOutput<'imports.kind'>
export type Preview = OperationOutput<'imports.preview'>

export interface Upload {
  id: string
  name: string
}

export interface ChoicesProps {
  kind: Kind
  choices: ImportChoices
  onChange: (change: ImportChoices) => void
}
