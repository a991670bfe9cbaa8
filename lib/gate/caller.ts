import type { Revisions } from '@/lib/core/revisions'
import type { CallSource } from '@/lib/shared/calls'
import { type Capability, capabilities, type Permission } from '@/lib/shared/permissions'
import type { CategoryIds, Company, Key, Member, Policy, Rights } from './rights'

/** Who is calling, as plain data. It holds no rights: `gate.resume` looks them up as they are now. */
export interface CallerRef {
  readonly companyId: string
  /** `cli` is the machine's owner, or the product itself, running operations. */
  readonly source: CallSource | 'cli'
  readonly keyId?: string
  readonly memberId?: string
  readonly grantId?: string
  readonly tokenHash?: string
  /** The OAuth client's name. */
  readonly client?: string
  readonly stdio?: { readonly root?: string; readonly tools: readonly string[]; readonly dottedNames: boolean }
}

export interface Caller {
  readonly ref: CallerRef
  readonly company: Company
  readonly rights: Rights
  readonly revisions: Revisions
  readonly key: Key | undefined
  /** The person: signed in, authorized by OAuth, or the holder of a personal key. */
  readonly member: Member | undefined
  /** Everyone whose permissions limit the call: in the playground, the member and the key's holder may differ. */
  readonly limitedBy: readonly Member[]
  readonly policy: Policy
  /** Whose conversations, sessions and executions these are: a member's id, a shared key's id, `stdio` or `cli`. */
  readonly ownerId: string
  /** As call records and the audit log show it. */
  readonly name: string
  readonly address: string | undefined
}

const defaultPolicy: Policy = {
  capabilities: new Set<Capability>(capabilities),
  switches: new Map(),
  categoryIds: null,
  customerCode: null,
  dottedNames: false,
  compactList: false,
}

const stdioPolicy = ({ tools, dottedNames }: NonNullable<CallerRef['stdio']>): Policy => ({
  ...defaultPolicy,
  switches: new Map(tools.map((name) => [name, 'on'])),
  dottedNames,
})

/** Builds the caller without judging it: see admission.ts. */
export function describeCaller(ref: CallerRef, rights: Rights, revisions: Revisions, address?: string): Caller {
  const { company, keys, members } = rights
  const oauthKey = keys.get(company.oauthKeyId ?? '')
  const key = ref.source === 'oauth' ? oauthKey : keys.get(ref.keyId ?? '')
  const holder = members.get(key?.memberId ?? '')
  const member = ref.memberId ? members.get(ref.memberId) : holder
  // In the console without a key, employees get the tools that they would get by OAuth.
  const consolePolicy = company.oauthEnabled && ref.source === 'console' ? oauthKey : undefined
  const person = member?.name ?? key?.name ?? ref.source
  return {
    ref,
    company,
    rights,
    revisions,
    key,
    member,
    limitedBy: [member, holder === member ? undefined : holder].filter((one) => one !== undefined),
    policy: ref.stdio ? stdioPolicy(ref.stdio) : (key ?? consolePolicy ?? defaultPolicy),
    ownerId: member?.id ?? key?.id ?? ref.source,
    name: ref.client ? `${person} · ${ref.client}` : person,
    address,
  }
}

/** The reference to keep for work that goes on later: it follows the grant, not the token of the moment. */
export const lastingRef = ({ ref: { tokenHash: _, ...ref } }: Caller): CallerRef => ref

/** Whether the person calling holds a permission. A shared key holds none, and the CLI all. */
export const holds = (caller: Caller, permission: Permission): boolean =>
  caller.ref.source === 'cli' || (caller.member?.role.permissions.has(permission) ?? false)

export const narrow = (a: CategoryIds, b: CategoryIds): CategoryIds =>
  a && b ? a.filter((id) => b.includes(id)) : (a ?? b)

/** The knowledge categories that both the key and the member may read, or write. */
export const categoriesOf = ({ policy, limitedBy }: Caller, access: 'read' | 'write'): CategoryIds =>
  limitedBy.reduce((ids, { role }) => narrow(ids, role[`${access}CategoryIds`]), policy.categoryIds)
