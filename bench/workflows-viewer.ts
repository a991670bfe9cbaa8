// `npm run bench -- workflows-viewer`: how soon the execution page follows a run, and what a 2 MB artifact does to it.
// It needs the console built, as `npm start` and `npm test` leave it.
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { visit } from '@/e2e/support/browser'
import { Gatehouse } from '@/e2e/support/gatehouse'
import { addWorkflow, finish, start, workflowKey } from '@/e2e/support/workflows'
import config from '@/playwright.config'

const filled = (piece: string): string =>
  piece.repeat(Math.floor(2_030_000 / (Buffer.byteLength(JSON.stringify(piece)) - 2)))

const artifacts = {
  'report.md': filled(`## Finding\n\n${'The **pool** is `exhausted` under load, and requests wait. '.repeat(5)}\n\n`),
  'chinese.md': filled('连接池在高负载下耗尽，请求只能排队等待。\n\n'),
  'source.ts': filled('export const total = (lines: Line[]): number => lines.reduce(add, 0) // in cents\n'),
  'data.json': `{"rows":[${filled('{"id":1234,"port":"Ningbo"},')}0]}`,
  'rows.csv': `id,port,weight\n${filled('1234,Ningbo,56.7\n')}`,
  'change.diff': filled('-const limit = 10\n+const limit = 20\n'),
  'page.html': filled('<p>The pool is <b>exhausted</b> under load.</p>\n'),
  'one-line.txt': filled('x'),
}

const WATCH_TASKS = `window.longest = 0
  new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => (longest = Math.max(longest, task.duration))))
    .observe({ type: 'longtask' })`

export default async function benchmark(): Promise<void> {
  const app = await Gatehouse.start({ init: ['--locale', 'en'] })
  const browser = await chromium.launch(config.use?.launchOptions)
  try {
    const names = Object.keys(artifacts)
    await addWorkflow(app.acme, 'large', ...names)
    const key = await workflowKey(app.acme)
    let step = await start(key, 'large')
    const page = await browser.newPage({ viewport: config.use?.viewport })
    await page.addInitScript(WATCH_TASKS)
    await visit(page, app, app.acme.admin, `/workflows/executions/${step.execution_id}?view=artifacts`)
    const button = (name: string) => page.getByRole('button', { name, exact: true })

    const results: Record<string, object> = {}
    for (const [name, content] of Object.entries(artifacts)) {
      step = await finish(key, step, { summary: 'Large', artifacts: [{ name, content }] })
      const stored = performance.now()
      await page.waitForFunction((text) => document.querySelector('table')?.textContent?.includes(text), name)
      const listed = performance.now()
      await page.evaluate('longest = 0')
      await button(name).click()
      await page.waitForFunction(() => document.querySelector('[role=dialog] :is([data-line], .markdown, td)') !== null)
      const opened = performance.now()
      // Colours, and the parts next to the first, come afterwards.
      await sleep(1500)
      results[name] = {
        'listed after': Math.round(listed - stored),
        'opened in': Math.round(opened - listed),
        'longest block': (await page.evaluate('longest')) || 'under 50',
      }
      await page.keyboard.press('Escape')
    }
    console.log('Milliseconds')
    console.table(results)
  } finally {
    await browser.close()
    await app.stop()
  }
}
