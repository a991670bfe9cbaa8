import type { OperationOutput } from '@/components/shell'

export type KeyList = OperationOutput<'keys.list'>
export type Key = KeyList['items'][number]
export type KeyCheck = OperationOutput<'keys.check'>
export type Tool = OperationOutput<'tools.list'>[number]
