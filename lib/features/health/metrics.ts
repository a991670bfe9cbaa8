import type { Registry } from 'prom-client'
import { z } from 'zod'
import { type AnsweredRequest, callEnded, type EndedCall, requestAnswered } from '@/lib/core/channels'
import type { Job } from '@/lib/core/jobs'
import { sameSecret } from '@/lib/core/secrets'
import { setting } from '@/lib/core/setting'
import { singleton } from '@/lib/core/singleton'
import type { Route } from '@/lib/gate/feature'
import type { Gate } from '@/lib/gate/gate'
import { fail } from '@/lib/shared/errors'
import { gateMessages } from '@/lib/shared/messages/gate'
import { databaseAnswers, redisAnswers } from './probes'

const metricsToken = setting(
  'GATEHOUSE_METRICS_TOKEN',
  z.string().min(16, 'use 16 characters or more').optional(),
  'The bearer token for `/metrics`, which is off without one',
)

async function createRegistry(): Promise<Registry> {
  const { Registry, Counter, Gauge, Histogram, collectDefaultMetrics } = await import('prom-client')
  const register = new Registry()
  const registers = [register]
  collectDefaultMetrics({ register })

  const calls = new Histogram({
    name: 'gatehouse_call_seconds',
    help: 'Tool calls, by how long they took',
    labelNames: ['tool', 'source', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers,
  })
  callEnded.subscribe((message) => {
    const { tool, source, status, durationMs } = message as EndedCall
    // Companies name their upstreams' tools, and must not be able to grow the set of labels.
    calls.observe({ tool: tool.includes('__') ? 'upstream' : tool, source, status }, (durationMs ?? 0) / 1000)
  })

  const requests = new Counter({
    name: 'gatehouse_requests_total',
    help: 'API requests, refusals included',
    labelNames: ['api', 'status'],
    registers,
  })
  requestAnswered.subscribe((message) => {
    const { path, status } = message as AnsweredRequest
    requests.inc({ api: /^\/(mcp|api\/v1|api\/console|oauth)\b/.exec(path)?.[0] ?? 'other', status })
  })

  new Gauge({
    name: 'gatehouse_up',
    help: 'Whether a service answers this process',
    labelNames: ['service'],
    registers,
    async collect() {
      const [database, redis] = await Promise.all([databaseAnswers(), redisAnswers()])
      this.set({ service: 'database' }, Number(database))
      if (redis !== undefined) this.set({ service: 'redis' }, Number(redis))
    },
  })
  return register
}

const registry = (): Promise<Registry> => singleton('metrics', createRegistry)

/** Counting starts with the server, not with the first scrape. */
export const startMetrics: Job<Gate> = {
  name: 'metrics',
  everyMs: 24 * 3_600_000,
  run: async () => void (metricsToken() && (await registry())),
}

export const metrics: Route = {
  methods: ['GET'],
  path: '/metrics',
  async handle({ headers }) {
    const token = metricsToken() ?? fail('not_found', gateMessages.noSuchAddress)
    if (!sameSecret(headers.get('authorization') ?? '', `Bearer ${token}`)) {
      return new Response(null, { status: 401, headers: { 'www-authenticate': 'Bearer' } })
    }
    const register = await registry()
    return new Response(await register.metrics(), { headers: { 'content-type': register.contentType } })
  },
}
