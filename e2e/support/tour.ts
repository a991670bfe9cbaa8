// Walks through whatever a page offers to open, so that a new tab, drawer or dialog is checked without being listed.
import type { Locator, Page } from '@playwright/test'
import { expect, settled } from './browser'

export type Look = (name: string) => Promise<void>

const firstOfItsKind = ':enabled:not(tr + tr *, li + li *):visible'

async function nameOf(control: Locator): Promise<string> {
  const label = await control.evaluate((element) => element.ariaLabel ?? element.textContent)
  return (label.toLowerCase().match(/\p{L}+/gu) ?? []).slice(0, 4).join('-')
}

/** Each tab of the page or open dialog; with `openDialogs`, also each table's first row and each kind of dialog. */
export async function tour(page: Page, name: string, look: Look, openDialogs: boolean): Promise<void> {
  await settled(page)
  const dialogs = page.locator('[role=dialog]')
  const scope = (await dialogs.count()) > 0 ? dialogs.last() : page.locator('main')
  const pressed = new Set<string>()

  async function open(control: Locator, place: string): Promise<void> {
    const address = page.url()
    await control.click()
    const opened = async () => (await dialogs.count()) > 0
    await expect.poll(async () => (await opened()) || page.url() !== address, `${place} opens something`).toBe(true)
    await settled(page)
    if (await opened()) {
      await tour(page, place, look, false)
      await page.keyboard.press('Escape')
      await expect(dialogs).toHaveCount(0)
      await expect(page).toHaveURL(address)
    } else {
      await look(place)
      await page.goto(address)
    }
    await settled(page)
  }

  async function lookAndOpen(place: string): Promise<void> {
    await look(place)
    if (!openDialogs) return
    for (const button of await scope.locator(`button[aria-haspopup=dialog]${firstOfItsKind}`).all()) {
      const label = await nameOf(button)
      if (!pressed.has(label)) await open(button, `${place}.${label}`)
      pressed.add(label)
    }
    const row = scope.locator('[data-opens-row]').first()
    if (await row.count()) await open(row, `${place}.row`)
  }

  await lookAndOpen(name)
  // Tabs inside a tab's panel come and go with it, so the last list is walked first.
  for (const list of (await scope.getByRole('tablist').all()).reverse()) {
    const chosen = await list
      .getByRole('tab')
      .evaluateAll((tabs) => tabs.findIndex((tab) => tab.ariaSelected === 'true'))
    for (const tab of (await list.getByRole('tab').all()).slice(chosen + 1)) {
      await tab.click()
      await expect(tab).toHaveAttribute('aria-selected', 'true')
      await lookAndOpen(`${name}.tab-${await nameOf(tab)}`)
    }
  }
}
