import { chromium, type Page } from '@playwright/test'
import { menuGroups } from '@/components/shell/menu-items'
import type { Gatehouse } from '@/e2e/support/gatehouse'
import config from '@/playwright.config'
import { type Timings, timeEach } from './load'

/** Long periods, and filters that find many calls, few or none, alone and together. */
const filteredViews = (keyId: string): string[] => [
  '/?days=7',
  '/?days=90',
  ...[
    'status=business_error',
    'status=timeout',
    'status=system_error',
    'tool=get_likeyun_documents',
    'source=console&status=timeout',
    'tool=search_knowledge&status=timeout',
    'tool=workflow_status&source=oauth',
    `keyId=${keyId}&tool=get_likeyun_documents`,
    'memberId=mem_none',
  ].map((query) => `/calls?${query}`),
]

const ready = (page: Page): Promise<unknown> =>
  page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('[data-loading]'))

/** Where a page's other tabs, its first row and a search that finds nothing lead. Each is kept in the address. */
async function viewsOf(page: Page): Promise<string[]> {
  const start = page.url()
  const main = page.locator('main')
  const tabs = await main.getByRole('tab', { selected: false }).all()
  const [row] = await main.locator('[data-opens-row]').all()
  const [search] = await main.getByRole('searchbox').all()
  const moves = [...tabs, ...(row ? [row] : [])].map((control) => () => control.click())
  if (search) moves.push(() => search.fill('qzxwv').then(() => search.press('Enter')))
  const found: string[] = []
  for (const move of moves) {
    await move()
    const moved = await page
      .waitForURL((url) => url.href !== start, { timeout: 2000 })
      .then(
        () => true,
        () => false,
      )
    if (moved) found.push(page.url().slice(new URL(start).origin.length))
    await page.goto(start)
    await ready(page)
  }
  return found
}

/** Each page from a blank tab until nothing on it is loading, and each query that the pages made, sent again alone. */
export async function timeConsole({
  url,
  acme,
}: Gatehouse): Promise<{ first: number; pages: Timings; queries: Timings }> {
  const browser = await chromium.launch(config.use?.launchOptions)
  const page = await browser.newPage()
  const [name = '', value = ''] = acme.admin.cookie.split('=')
  await page.context().addCookies([{ name, value, url }])
  const asked = new Set<string>()
  page.on('request', (request) => {
    if (request.url().includes('/api/console/')) asked.add(`${request.url().split('/').at(-1)} ${request.postData()}`)
  })
  async function timePage(href: string): Promise<number> {
    await page.goto('about:blank')
    const { p50 } = await timeEach(1, () => page.goto(url + href).then(() => ready(page)))
    if (await page.locator('[data-failure]').count()) throw new Error(`${href} shows a failure`)
    return p50
  }

  const first = await timePage('/')
  const pages: Timings = {}
  for (const { href } of menuGroups.flatMap((group) => group.entries)) {
    pages[href] = await timePage(href)
    for (const view of await viewsOf(page)) pages[view] = await timePage(view)
  }
  for (const view of filteredViews(acme.keyId)) pages[view] = await timePage(view)
  await browser.close()

  const queries: Timings = {}
  for (const query of asked) {
    const [operation = ''] = query.split(' ')
    queries[query] = (await timeEach(3, () => acme.admin.do(operation, JSON.parse(query.slice(operation.length))))).p50
  }
  return { first, pages, queries }
}
