import { z } from 'zod'
import {
  companyCodeSchema,
  idSchema,
  localeSchema,
  nameSchema,
  passwordSchema,
  timeZoneSchema,
  usernameSchema,
} from '@/lib/shared/schema'

export const newCompanySchema = z.object({
  code: companyCodeSchema,
  name: nameSchema.optional(),
  locale: localeSchema.default('zh-CN'),
  timeZone: timeZoneSchema.optional(),
  plan: idSchema.optional(),
  username: usernameSchema,
  adminName: nameSchema.optional(),
  password: passwordSchema,
  sample: z.boolean().default(false),
})

export type NewCompany = z.output<typeof newCompanySchema>
