import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // e2e/production needs PostgreSQL, Redis and nginx, so it has a command of its own.
    include:
      process.env.npm_lifecycle_event === 'test:production'
        ? ['e2e/production/*.test.ts']
        : ['{lib,components,e2e/server}/**/*.test.ts'],
    setupFiles: ['e2e/support/private-data-dir.ts'],
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
  },
})
