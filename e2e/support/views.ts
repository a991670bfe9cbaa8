import type { Page } from '@playwright/test'
import { desktop, expect, expectAccessible, expectNoOverflow, phone, screenshot, settled, test } from './browser'
import type { Look } from './tour'

const sizes = { phone, desktop }
const themes = ['dark', 'light'] as const

// Between them, axe sees both sizes and both themes.
const audited = ['phone.dark', 'desktop.light']

/** What shows when a value is missing, or a message lacks its arguments. */
const debris = /\bundefined\b|\bNaN\b|\[object |Invalid Date|\{(count|name)\b/

const cutTables = (page: Page): Promise<(string | null)[]> =>
  page
    .locator('main table[aria-label]')
    .evaluateAll((tables) =>
      tables.filter((table) => table.clientWidth > table.parentElement!.clientWidth).map((table) => table.ariaLabel),
    )

/** Checks a place at both sizes, and with axe in the `audited` views. Screenshots take both themes too. */
export function lookAtViews(page: Page, folder: string): Look {
  const soon = expect.configure({ soft: true, timeout: 3000 })
  return (name) =>
    test.step(name, async () => {
      await settled(page)
      expect.soft(await page.locator('[data-failure]').count(), `failures in ${name}`).toBe(0)
      expect.soft((await page.locator('body').innerText()).match(debris)?.[0], name).toBeUndefined()
      for (const size of ['phone', 'desktop'] as const) {
        await page.setViewportSize(sizes[size])
        await expectNoOverflow(page)
        await soon.poll(() => cutTables(page), `tables that are cut off in ${name} on the ${size}`).toEqual([])
        for (const theme of themes) {
          const view = `${size}.${theme}`
          if (!process.env.SCREENSHOTS && !audited.includes(view)) continue
          await page.emulateMedia({ colorScheme: theme })
          if (audited.includes(view)) await expectAccessible(page)
          await screenshot(page, `${folder}/${name}.${view}`)
        }
      }
    })
}
