// Clients that can register in no way of their own.
import { z } from 'zod'
import { defineOperation, notFound } from '@/lib/gate/operation'
import { fail } from '@/lib/shared/errors'
import { oauthMessages as m } from '@/lib/shared/messages/oauth'
import { idSchema, nameSchema } from '@/lib/shared/schema'
import { isAllowedCallback } from './callbacks'
import { endGrants } from './end-grants'
import { newClientCredentials } from './protocol/clients'
import { MAX_ADDRESS_LENGTH, MAX_CALLBACKS } from './schema'

export const listClients = defineOperation({
  name: 'oauth.listClients',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({}),
  async run(ctx) {
    const clients = await ctx.db.oAuthClient.findMany({ orderBy: { id: 'desc' } })
    const items = clients.map(({ id, name, redirectUris, secretHash, createdAt }) => ({
      id,
      name,
      redirectUris: redirectUris as string[],
      confidential: secretHash !== null,
      createdAt,
    }))
    return { items }
  },
})

export const createClient = defineOperation({
  name: 'oauth.createClient',
  permission: ['mcp.manage'],
  effect: 'write',
  input: z.object({
    name: nameSchema,
    redirectUris: z.array(z.string().trim().max(MAX_ADDRESS_LENGTH)).min(1).max(MAX_CALLBACKS),
    confidential: z.boolean().default(true),
  }),
  async run(ctx, { name, redirectUris, confidential }) {
    const address = redirectUris.find((one) => !isAllowedCallback(one))
    if (address !== undefined) fail('invalid_input', m.badCallback, { address })
    const { secret, stored } = newClientCredentials(confidential ? 'client_secret_post' : 'none')
    await ctx.change({ action: 'oauth.createClient', target: name, detail: { redirectUris } }, (db) =>
      db.oAuthClient.create({ data: { ...stored, companyId: ctx.company.id, name, redirectUris } }),
    )
    return { id: stored.id, secret: secret ?? null }
  },
})

export const deleteClient = defineOperation({
  name: 'oauth.deleteClient',
  permission: ['mcp.manage'],
  effect: 'write',
  input: z.object({ id: idSchema }),
  async run(ctx, { id }) {
    const { name } = (await ctx.db.oAuthClient.findFirst({ where: { id } })) ?? notFound()
    await ctx.change({ action: 'oauth.deleteClient', target: name }, async (db) => {
      if ((await db.oAuthClient.deleteMany({ where: { id } })).count === 0) notFound()
      await endGrants(db, ctx.company.id, { clientId: id })
    })
    return { id }
  },
})
