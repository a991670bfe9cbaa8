import { createKey } from '@/lib/features/keys'
import type { Gate } from '@/lib/gate/gate'
import { keyErrors } from '@/lib/shared/messages/key-errors'
import { type CreationOptions, createCompany } from './create-company'
import { addSample } from './sample-data'
import type { NewCompany } from './schema'

/** What `init` and the wizard both do: a company, its admin, a key with every capability, and perhaps sample data. */
export async function initializeCompany(
  gate: Gate,
  input: NewCompany,
  options?: CreationOptions,
): Promise<{ company: string; key: string; keyId: string }> {
  const { companyId, memberId } = await createCompany(gate, input, options)
  const ctx = await gate.resume({ companyId, memberId, source: 'console' })
  const { id: keyId, key } = await createKey.run(ctx, { name: ctx.t(keyErrors.firstKeyName) })
  if (input.sample) await addSample.run(ctx, {})
  return { company: input.code, key, keyId }
}
