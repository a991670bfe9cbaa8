import { menuGroups } from '@/components/shell/menu-items'
import {
  desktop,
  expect,
  expectAccessible,
  expectNoOverflow,
  phone,
  screenshot,
  settled,
  test,
  visit,
} from '@/e2e/support/browser'

// Each page is loaded once a language. Between them the two visits cover both sizes and both themes.
const views = [
  { locale: 'en', colorScheme: 'light', audited: desktop, other: phone },
  { locale: 'zh-CN', colorScheme: 'dark', audited: phone, other: desktop },
] as const

test.beforeAll(async ({ app }) => {
  await app.acme.call('search_knowledge', { query: 'invoice' })
  await app.acme.call('create_knowledge_entry', { question: 'Refused', answer: 'The switch is off' })
})

for (const { locale, colorScheme, audited, other } of views) {
  test(`every page of the menu loads, fits and passes axe in ${locale}`, async ({ page, app }) => {
    test.slow()
    await page.emulateMedia({ colorScheme })
    await visit(page, app, app.acme.admin, '/me', locale)
    for (const { href, label } of menuGroups.flatMap((group) => group.entries)) {
      await test.step(href, async () => {
        const name = `page${href.replaceAll('/', '-')}.${locale}`
        await page.setViewportSize(audited)
        if (audited === phone) await page.getByRole('button', { name: '菜单' }).click()
        await page.getByRole('navigation').getByRole('link', { name: label[locale], exact: true }).click()
        await expect(page).toHaveURL((url) => url.pathname === href)
        await settled(page)
        await expect.soft(page.getByRole('banner').locator('[aria-current=page]')).toHaveAttribute('href', href)
        await expect.soft(page.locator('[data-failure]')).toHaveCount(0)
        await expectAccessible(page)
        await screenshot(page, `${name}.${audited.width}`)
        await page.setViewportSize(other)
        await expectNoOverflow(page)
        await screenshot(page, `${name}.${other.width}`)
      })
    }
  })
}
