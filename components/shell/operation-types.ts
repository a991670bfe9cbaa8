export type { OperationInput, OperationName, OperationOutput } from '@/lib/registry'
