import manifest from '@/package.json' with { type: 'json' }

export const version: string = manifest.version

/** The revision of MCP that needs no handshake, which we both serve and speak to upstreams. */
export const MODERN_REVISION = '2026-07-28'
