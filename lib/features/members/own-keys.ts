import { z } from 'zod'
import { createKey, revokeKey } from '@/lib/features/keys'
import { mayConnect } from '@/lib/gate/admission'
import type { Context } from '@/lib/gate/context'
import { defineOperation, notFound } from '@/lib/gate/operation'
import type { Key } from '@/lib/gate/rights'
import { fail } from '@/lib/shared/errors'
import { keyPresets } from '@/lib/shared/key-presets'
import { memberMessages as m } from '@/lib/shared/messages/members'
import type { Capability } from '@/lib/shared/permissions'
import { idSchema, nameSchema } from '@/lib/shared/schema'
import { MAX_OWN_KEYS } from './schema'

const ownKeys = ({ caller }: Context): Key[] =>
  [...caller.rights.keys.values()].filter((key) => key.memberId === caller.ownerId && !key.revokedAt)

export const listOwnKeys = defineOperation({
  name: 'me.listKeys',
  permission: 'member',
  effect: 'read',
  input: z.object({}),
  run: async (ctx) => ({
    items: ownKeys(ctx)
      .sort((a, b) => (a.id < b.id ? 1 : -1))
      .map(({ id, name, hint, capabilities, createdAt, expiresAt }) => ({
        id,
        name,
        hint,
        capabilities: [...capabilities],
        createdAt,
        expiresAt,
      })),
  }),
})

/** A role's permission of the same name decides these, so developers can have them while other employees do not. */
const grantedByRole: readonly Capability[] = ['subagents', 'workflows']

/** The member picks only a preset. The limits that admins set for employees on the OAuth key carry over. */
export const createOwnKey = defineOperation({
  name: 'me.createKey',
  permission: ['keys.personal'],
  effect: 'write',
  input: z.object({ name: nameSchema, preset: z.enum(['business', 'coding']) }),
  async run(ctx, { name, preset }) {
    if (!mayConnect(ctx.caller.member)) fail('forbidden', m.keyWouldNotWork)
    if (ownKeys(ctx).length >= MAX_OWN_KEYS) fail('quota_exceeded', m.tooManyKeys, { limit: MAX_OWN_KEYS })
    const { capabilities, enable } = keyPresets[preset]
    const template = ctx.caller.rights.keys.get(ctx.company.oauthKeyId ?? '')
    const { listed } = await ctx.gate.catalogue(ctx)
    const switches = listed.flatMap(({ name: tool }) => {
      const state = template?.switches.get(tool) ?? ((enable as readonly string[]).includes(tool) ? 'on' : undefined)
      return state ? [[tool, state] as const] : []
    })
    return createKey.run(ctx, {
      name,
      memberId: ctx.caller.ownerId,
      capabilities: capabilities.filter(
        (one) => grantedByRole.includes(one) || !template || template.capabilities.has(one),
      ),
      switches: Object.fromEntries(switches),
      categoryIds: template?.categoryIds ? [...template.categoryIds] : null,
      customerCode: template?.customerCode,
      ratePerMinute: template?.ratePerMinute,
    })
  },
})

export const revokeOwnKey = defineOperation({
  name: 'me.revokeKey',
  permission: 'member',
  effect: 'write',
  input: z.object({ id: idSchema }),
  run: async (ctx, { id }) => (ownKeys(ctx).some((key) => key.id === id) ? revokeKey.run(ctx, { id }) : notFound()),
})
