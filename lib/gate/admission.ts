import { rateCounter } from '@/lib/core/rate-limit'
import type { ErrorCode } from '@/lib/shared/errors'
import type { Message } from '@/lib/shared/i18n'
import { gateMessages as m } from '@/lib/shared/messages/gate'
import type { Caller } from './caller'
import { Refusal } from './refusal'
import type { Member } from './rights'

interface Check {
  readonly name: string
  readonly code: ErrorCode
  readonly refusal: Message
  passes(caller: Caller): boolean
}

const isPast = (time: Date | null | undefined): boolean => Boolean(time && time.getTime() <= Date.now())
const overMcp = ({ ref }: Caller): boolean => ref.source === 'key' || ref.source === 'oauth'

export const mayConnect = (member: Member | undefined): boolean =>
  member !== undefined && !member.suspended && member.role.permissions.has('mcp.personal')

/** In the order in which they refuse. The console's status check walks this same list. */
export const admissionChecks = [
  {
    name: 'member',
    code: 'unauthorized',
    refusal: m.signInRequired,
    passes: ({ ref, member }) =>
      !ref.memberId || (ref.source === 'oauth' ? mayConnect(member) : member?.suspended === false),
  },
  {
    name: 'oauth',
    code: 'unauthorized',
    refusal: m.grantInvalid,
    passes: ({ ref, company, key }) => ref.source !== 'oauth' || (company.oauthEnabled && key !== undefined),
  },
  {
    name: 'notRevoked',
    code: 'unauthorized',
    refusal: m.keyRevoked,
    passes: ({ ref, key }) => (key ? !key.revokedAt : !ref.keyId),
  },
  { name: 'notExpired', code: 'unauthorized', refusal: m.keyExpired, passes: ({ key }) => !isPast(key?.expiresAt) },
  {
    name: 'holder',
    code: 'unauthorized',
    refusal: m.keyHolderInactive,
    passes: ({ key, rights }) => !key?.memberId || mayConnect(rights.members.get(key.memberId)),
  },
  {
    name: 'company',
    code: 'company_suspended',
    refusal: m.companySuspended,
    passes: ({ ref, company }) => ref.source === 'cli' || !company.suspended,
  },
  {
    name: 'planCurrent',
    code: 'plan_not_supported',
    refusal: m.planExpired,
    passes: ({ key, company }) => !key || !isPast(company.planExpiresAt),
  },
  {
    name: 'planHasMcp',
    code: 'plan_not_supported',
    refusal: m.planWithoutMcp,
    passes: (caller) => !overMcp(caller) || caller.company.plan.mcp,
  },
  {
    name: 'keyHasMcp',
    code: 'mcp_not_authorized',
    refusal: m.keyWithoutMcp,
    passes: (caller) => !overMcp(caller) || caller.key?.mcpAccess === true,
  },
] as const satisfies readonly Check[]

export const firstFailedCheck = (caller: Caller): (typeof admissionChecks)[number] | undefined =>
  admissionChecks.find((check) => !check.passes(caller))

/** Under OAuth every cause looks the same, so that the client offers to authorize again. */
export const grantRefusal = ({ company }: Caller): Refusal =>
  new Refusal('unauthorized', m.grantInvalid, company.locale)

export function admit(caller: Caller): void {
  const failed = firstFailedCheck(caller)
  if (!failed) return
  throw caller.ref.source === 'oauth'
    ? grantRefusal(caller)
    : new Refusal(failed.code, failed.refusal, caller.company.locale)
}

/** Calls a minute: the key's own rate, capped by the plan's. */
export const rateOf = ({ key, company }: Caller): number =>
  Math.min(key?.ratePerMinute ?? Infinity, company.plan.callsPerMinute ?? Infinity)

const keyRate = rateCounter('key', 60)

export async function countAgainstKey(caller: Caller): Promise<void> {
  const limit = rateOf(caller)
  if (!caller.key || limit === Infinity) return
  const { allowed, retryAfterSeconds: seconds } = await keyRate.hit(caller.key.id, limit)
  if (!allowed) throw new Refusal('rate_limited', m.keyRateLimited, caller.company.locale, { limit, seconds }, seconds)
}
