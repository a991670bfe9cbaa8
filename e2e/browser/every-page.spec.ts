import type { Page } from '@playwright/test'
import { menuGroups } from '@/components/shell/menu-items'
import { expect, phone, test, visit } from '@/e2e/support/browser'
import { type BusyCompany, startBusyCompany } from '@/e2e/support/busy-company'
import { Gatehouse, Installation } from '@/e2e/support/gatehouse'
import { OAuthApp } from '@/e2e/support/oauth'
import { type Look, tour } from '@/e2e/support/tour'
import { lookAtViews } from '@/e2e/support/views'
import { type Locale, localeCookie, locales } from '@/lib/shared/i18n'

// An ordinary run takes each company in one language: the busy one in English, whose words are longer.
const complete = Boolean(process.env.SCREENSHOTS)
const wanted = new RegExp(process.env.PAGES ?? '')

async function tourMenu(page: Page, app: Gatehouse, locale: Locale, look: Look, openDialogs: boolean): Promise<void> {
  await visit(page, app, app.acme.admin, '/me', locale)
  for (const { href, label } of menuGroups.flatMap((group) => group.entries)) {
    const name = href.slice(1).replaceAll('/', '-') || 'overview'
    if (!wanted.test(name)) continue
    await page.getByRole('navigation').getByRole('link').getByText(label[locale], { exact: true }).click()
    await expect(page.getByRole('banner').locator('[aria-current=page]')).toHaveAttribute('href', href)
    await tour(page, name, look, openDialogs)
  }
}

async function tourAddresses(page: Page, origin: string, look: Look, addresses: Record<string, string>): Promise<void> {
  for (const [name, address] of Object.entries(addresses).filter(([name]) => wanted.test(name))) {
    await page.goto(new URL(address, origin).href)
    await tour(page, name, look, false)
  }
}

/** What the menu and a table's first row do not lead to. */
function deepAddresses({ executionId, artifactIds, chatId, question }: BusyCompany): Record<string, string> {
  const execution = `/workflows/executions/${executionId}`
  return {
    'overview-month': '/?days=30',
    'chat-thread': `/chat?id=${chatId}`,
    'knowledge-found': `/knowledge?tab=search&q=${encodeURIComponent(question)}`,
    'workflows-found': '/workflows/search?q=XLSX',
    execution: `${execution}?step=plan`,
    'artifact-markdown': `${execution}?artifact=${artifactIds['plan.md']}`,
    'artifact-code': `${execution}?artifact=${artifactIds['export.ts']}`,
    'artifact-table': `${execution}?artifact=${artifactIds['totals.csv']}`,
  }
}

/** What shows only after something is typed or chosen. */
async function tourResults(page: Page, { app, key, question }: BusyCompany, look: Look): Promise<void> {
  const dialog = page.getByRole('dialog')
  const results: Record<string, [address: string, act: () => Promise<void>]> = {
    'playground-result': [
      `/playground?keyId=${key.keyId}&tool=search_knowledge`,
      async () => {
        await page.getByLabel('query').fill(question)
        await page.locator('[type=submit]').click()
        await expect(page.getByText('curl -X POST')).toBeVisible()
      },
    ],
    menu: [
      '/calls',
      async () => {
        await page.setViewportSize(phone)
        await page.getByRole('banner').getByRole('button').first().click()
      },
    ],
    'keys-upstream-tools': [`/keys?id=${key.keyId}`, () => dialog.getByRole('searchbox').fill('erp__')],
    'keys-secret': [
      '/keys',
      async () => {
        await page.locator('main [aria-haspopup=dialog]').click()
        await dialog.locator('[name=name]').fill(question)
        await page.keyboard.press('Enter')
        await expect(page.getByTestId('secret')).toBeVisible()
      },
    ],
    'import-preview': [
      '/knowledge',
      async () => {
        await page.locator('main [aria-haspopup=dialog]').first().click()
        const buffer = Buffer.from(`question,answer,owner\n${question},7,ops\nETA?,2027-02-03,ops\nETD?,,ops`)
        await dialog.locator('[type=file]').setInputFiles({ name: 'faq.csv', mimeType: 'text/csv', buffer })
        await expect(dialog.getByRole('table')).toBeVisible()
      },
    ],
  }
  for (const [name, [address, act]] of Object.entries(results).filter(([name]) => wanted.test(name))) {
    await page.goto(app.url + address)
    await act()
    await tour(page, name, look, false)
  }
}

test.describe.configure({ timeout: 600_000 })

for (const locale of complete ? locales : (['zh-CN'] as const)) {
  test(`every page of a new company loads, fits and passes axe in ${locale}`, async ({ page }) => {
    const look = lookAtViews(page, `empty/${locale}`)
    const bare = await Installation.create()
    const [app, unclaimed] = await Promise.all([Gatehouse.start({ init: ['--locale', locale] }), bare.serve()])
    try {
      await tourMenu(page, app, locale, look, false)
      await tourAddresses(page, app.url, look, { 'library-new': '/workflows/library/edit', 'not-found': '/nowhere' })
      await page.context().addCookies([{ name: localeCookie, value: locale, url: unclaimed.url }])
      const wizard = /\/setup\?token=\w+/.exec(unclaimed.output())![0]
      await tourAddresses(page, unclaimed.url, look, { 'sign-in': '/sign-in', wizard })
    } finally {
      await page.close()
      await Promise.all([app.stop(), bare.remove()])
    }
  })
}

for (const locale of complete ? locales : (['en'] as const)) {
  test(`every page, drawer and dialog of a busy company loads, fits and passes axe in ${locale}`, async ({ page }) => {
    const look = lookAtViews(page, `full/${locale}`)
    const busy = await startBusyCompany(locale)
    const { app } = busy
    try {
      expect((await app.acme.admin.do('calls.list', { status: 'timeout' })).items).toHaveLength(31)
      await tourMenu(page, app, locale, look, true)
      await tourAddresses(page, app.url, look, deepAddresses(busy))
      await tourResults(page, busy, look)
      const authorize = (await OAuthApp.register(app)).link().url
      await tourAddresses(page, app.url, look, { 'oauth-consent': authorize })
      await page.context().clearCookies({ name: 'gatehouse.session' })
      await tourAddresses(page, app.url, look, { 'oauth-sign-in': authorize, invitation: busy.invitation })
    } finally {
      await page.close()
      await busy.stop()
    }
  })
}
