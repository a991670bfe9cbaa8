import { derive } from '@/lib/core/secrets'
import type { AttemptRef } from '@/lib/features/workflows/engine/types'
import { attemptId } from './execution'

// No letter that looks like a digit, and one case: models and people copy these.
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'
const LENGTH = 26

export const tokenPattern = new RegExp(`wt_[a-z0-9]{${LENGTH}}`, 'g')

/** Derived, not drawn, so that it can be handed out again while only its hash is stored. */
export function tokenFor(executionId: string, ref: AttemptRef): string {
  const bytes = derive('workflow-token', attemptId(executionId, ref)).subarray(0, LENGTH)
  return `wt_${Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('')}`
}
