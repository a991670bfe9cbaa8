import path from 'node:path'
import { test as base, expect, type Page } from '@playwright/test'
import axe from 'axe-core'
import { type Locale, localeCookie } from '@/lib/shared/i18n'
import { type Company, type ConsoleUser, Gatehouse, type Loose, projectRoot } from './gatehouse'

export { expect }

export const phone = { width: 390, height: 844 }
export const desktop = { width: 1360, height: 900 }

let companies = 0

/**
 * Every test fails on an error in the browser's console. `app` is one server for all tests, started on first use, and
 * `company` is a new English company on it. A file that needs its own settings starts its own `Gatehouse`.
 */
export const test = base.extend<{ company: Company }, { app: Gatehouse }>({
  app: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const app = await Gatehouse.start({ init: ['--locale', 'en', '--sample'] })
      await use(app)
      await app.stop()
    },
    { scope: 'worker' },
  ],
  company: async ({ app }, use) => use(await app.addCompany(`company${++companies}`, ['--locale', 'en'])),
  async context({ context }, use) {
    const errors: string[] = []
    context.on('weberror', (failure) => errors.push(String(failure.error().stack)))
    context.on('console', (message) => {
      // The browser logs every refusal of the API and every missing page, and tests provoke those on purpose.
      const refusal = /status of 4\d\d/.test(message.text()) && /\/api\/|\/nowhere$/.test(message.location().url)
      if (message.type() === 'error' && !refusal) errors.push(`${message.text()} (${message.location().url})`)
    })
    await use(context)
    expect(errors, 'errors in the browser’s console').toEqual([])
  },
})

/** Waits until the page has its heading and no skeleton. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator('h1').first()).toBeAttached()
  await expect(page.locator('[data-loading]')).toHaveCount(0)
}

/** Opens an address, signed in as `user`. */
export async function visit(
  page: Page,
  app: { url: string },
  user: ConsoleUser,
  address: string,
  locale: Locale = 'en',
): Promise<void> {
  const [name = '', value = ''] = user.cookie.split('=')
  await page.context().addCookies([
    { name, value, url: app.url },
    { name: localeCookie, value: locale, url: app.url },
  ])
  await page.goto(app.url + address)
  await settled(page)
}

/** No axe violation, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  await settled(page)
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>(() =>
    (window as Loose).axe.run({
      iframes: false,
      resultTypes: ['violations'],
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    }),
  )
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
  )
  expect.soft(found, `axe on ${page.url()}`).toEqual([])
  await expectNoOverflow(page)
}

export async function expectNoOverflow(page: Page): Promise<void> {
  // A chart takes a frame or two to follow a change of the window's size.
  const excess = () => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)
  await expect
    .configure({ soft: true })
    .poll(excess, { message: `pixels of sideways overflow on ${page.url()}`, timeout: 5000 })
    .toBeLessThanOrEqual(0)
}

/** With SCREENSHOTS=1, saves test-results/screenshots/<name>.png. */
export async function screenshot(page: Page, name: string): Promise<void> {
  if (!process.env.SCREENSHOTS) return
  await settled(page)
  const fullPage = (await page.getByRole('dialog').count()) === 0
  await page.screenshot({
    path: path.join(projectRoot, 'test-results/screenshots', `${name}.png`),
    fullPage,
    animations: 'disabled',
  })
}
