import { z } from 'zod'
import { idSchema } from '@/lib/shared/schema'
import { dateOrders, decimalMarks } from '@/lib/shared/tables'

export const kindSchema = z.string().min(1).max(50)

/** How to read a file, where the file does not say or says wrongly. */
const importChoicesSchema = z
  .object({
    encoding: z.string().max(50),
    headerRow: z.number().int().min(0),
    mapping: z.record(z.string(), z.string().max(100)),
    dateOrder: z.enum(dateOrders),
    decimalMark: z.enum(decimalMarks),
    options: z.record(z.string().max(100), z.string().max(1000)),
  })
  .partial()

export type ImportChoices = z.output<typeof importChoicesSchema>

export const uploadedImportSchema = importChoicesSchema.extend({ id: idSchema })

export interface ImportCounts {
  created: number
  updated: number
  unchanged: number
}

export interface ImportResult extends ImportCounts {
  /** Refused rows that the user chose to leave out. Absent when there are none. */
  skipped?: number
}
