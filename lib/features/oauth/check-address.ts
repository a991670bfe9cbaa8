import ipaddr from 'ipaddr.js'
import { z } from 'zod'
import { publicUrl } from '@/lib/core/config'
import type { Route } from '@/lib/gate/feature'
import { defineOperation } from '@/lib/gate/operation'
import { addressProblems } from '@/lib/shared/messages/oauth'
import { type Forwarding, forwardingStates } from './schema'

function isPrivateHost(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$|\.$/g, '')
  if (ipaddr.isValid(host)) return ipaddr.process(host).range() !== 'unicast'
  return !host.includes('.') || /\.(localhost|local|internal|lan|home\.arpa)$/.test(host)
}

/** Tells a browser what became of its own request on the way here, which an operation cannot see. */
export const forwardingRoute: Route = {
  methods: ['GET'],
  path: '/oauth/forwarding',
  async handle({ headers }, { address }) {
    const claimed = headers.get('x-forwarded-for')?.split(',')
    const believed = claimed?.some((one) => one.trim().replace(/^::ffff:/, '') === address)
    const forwarding: Forwarding = claimed ? (believed ? 'trusted' : 'untrusted') : 'none'
    return Response.json({ forwarding }, { headers: { 'cache-control': 'no-store' } })
  },
}

/** Why hosted clients could not use the public address, judged by the settings and by what the admin's browser saw. */
export const checkAddress = defineOperation({
  name: 'oauth.checkAddress',
  permission: ['mcp.manage'],
  effect: 'read',
  input: z.object({ origin: z.string().max(300), forwarding: z.enum(forwardingStates), discovered: z.boolean() }),
  async run(ctx, { origin, forwarding, discovered }) {
    const url = publicUrl()
    const { hostname, protocol } = new URL(url)
    const found: Record<keyof typeof addressProblems, boolean> = {
      private: isPrivateHost(hostname),
      // The advice for a private address covers https too.
      plainHttp: protocol === 'http:' && !isPrivateHost(hostname),
      otherOrigin: origin !== url,
      untrustedProxy: forwarding === 'untrusted',
      // Gatehouse itself speaks only http, so https means a proxy.
      silentProxy: forwarding === 'none' && origin.startsWith('https:'),
      noDiscovery: !discovered,
    }
    const values = { url, origin, address: ctx.caller.address ?? '' }
    const problems = Object.entries(addressProblems)
      .filter(([kind]) => found[kind as keyof typeof found])
      .map(([kind, { problem, fix }]) => ({ kind, problem: ctx.t(problem, values), fix: ctx.t(fix, values) }))
    return { url, problems }
  },
})
