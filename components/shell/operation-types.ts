export type OperationName = string
export type OperationInput<_Name extends OperationName> = unknown
export type OperationOutput<_Name extends OperationName> = ReturnType<typeof JSON.parse>
