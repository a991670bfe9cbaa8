import { z } from 'zod'
import { commaList, setting, wholeNumber } from './setting'

const origin = z
  .url({ protocol: /^https?$/, error: 'give an http or https address, such as https://mcp.example.com' })
  .refine((text) => !URL.canParse(text) || new URL(text).pathname === '/', 'give an origin, with no path')
  .transform((text) => new URL(text).origin)

export const configuredUrl = setting(
  'GATEHOUSE_URL',
  origin.optional(),
  'The public origin, from which every absolute address is built. Default: `http://localhost:<port>`',
)

/** `serve` and `next start` both put their port in PORT. */
export const publicUrl = (): string => configuredUrl() ?? `http://localhost:${process.env.PORT ?? 3000}`

export const configuredSecret = setting(
  'GATEHOUSE_SECRET',
  z.string().min(32, 'use 32 characters or more').optional(),
  'Signs sessions and encrypts stored credentials. Default: generated into `secret` in the data folder',
)

export const databaseUrl = setting(
  'GATEHOUSE_DATABASE_URL',
  z
    .string()
    .regex(/^(postgres(ql)?:\/\/|file:)/, 'start with postgresql:// or file:')
    .optional(),
  '`postgresql://…`, or `file:` and a path. Default: SQLite in the data folder',
)

export const redisUrl = setting(
  'GATEHOUSE_REDIS_URL',
  z
    .string()
    .regex(/^rediss?:\/\//, 'start with redis:// or rediss://')
    .optional(),
  'Redis or Valkey, in which replicas share their rate counters. Default: counters in memory',
)

export const ipRateLimit = setting(
  'GATEHOUSE_IP_RATE_LIMIT',
  wholeNumber.default(200),
  'Requests a minute from one address to `/mcp` and `/api/v1` together; 0 turns the limit off',
)

export const trustedProxies = setting(
  'GATEHOUSE_TRUST_PROXY',
  commaList,
  'Addresses, CIDR ranges or `loopback`: the proxies whose `X-Forwarded-For` counts',
)

export const allowedOrigins = setting(
  'GATEHOUSE_ALLOWED_ORIGINS',
  commaList.pipe(z.array(origin)),
  'Origins of web pages that may call `/mcp` and `/api/v1`',
)

export const outboundAllow = setting(
  'GATEHOUSE_OUTBOUND_ALLOW',
  commaList,
  "Private hosts, host:port pairs or CIDR ranges that the first company's admins may configure",
)

export const fetchAllow = setting(
  'GATEHOUSE_FETCH_ALLOW',
  commaList,
  "Private hosts, host:port pairs or CIDR ranges that the first company's callers may name, as in an attachment",
)

export const callTimeoutSeconds = setting(
  'GATEHOUSE_CALL_TIMEOUT',
  z.coerce.number().positive().max(3600).default(60),
  'Seconds after which a tool call over HTTP is answered as timed out',
)

export const logLevel = setting(
  'GATEHOUSE_LOG_LEVEL',
  z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  '`debug`, `info`, `warn`, `error` or `silent`',
)
