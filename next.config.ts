import type { NextConfig } from 'next'
import manifest from './package.json' with { type: 'json' }

// Pages share these with the server, or next-auth has its own version of them. Every other run-time dependency is
// loaded from node_modules, not bundled again.
const bundled = new Set([
  'next',
  'next-auth',
  'react',
  'react-dom',
  'zod',
  'intl-messageformat',
  'diff',
  'yaml',
  'cookie',
  'lru-cache',
])

const config: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
  serverExternalPackages: Object.keys(manifest.dependencies).filter((name) => !bundled.has(name)),
  // `npm run typecheck` does this once, with the native compiler.
  typescript: { ignoreBuildErrors: true },
  // These warn of file tracing, which serves only standalone output.
  turbopack: { ignoreIssue: [{ path: '**', title: /filesystem access|whole project/i }] },
  async headers() {
    const policy = [
      "default-src 'self'",
      `script-src 'self' 'unsafe-inline'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
      "style-src 'self' 'unsafe-inline'",
      "img-src 'self' data: blob:",
      "object-src 'none'",
      "base-uri 'none'",
      // No form-action: browsers apply it to the redirect that takes an OAuth consent back to the client.
      "frame-ancestors 'none'",
    ]
    const headers = [
      { key: 'Content-Security-Policy', value: policy.join('; ') },
      { key: 'X-Content-Type-Options', value: 'nosniff' },
      { key: 'X-Frame-Options', value: 'DENY' },
      { key: 'Referrer-Policy', value: 'same-origin' },
    ]
    return [{ source: '/:path*', headers }]
  },
}

export default config
