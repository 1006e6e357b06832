// Steps that the tests share in the rules editor, and in any list of rules.
import type { Locator, Page } from '@playwright/test';
import { PRESETS } from '@zilch-dice/engine';
import { expect } from './app.js';

/** Opens every question of the editor, and the full table. */
export async function unfold(page: Page) {
  await expect(page.locator('.fold').first()).toBeVisible();
  for (const fold of await page.locator('.fold').all())
    if ((await fold.getAttribute('open')) === null) await fold.locator('> summary').click();
}

export async function openEditor(page: Page, path = 'rules') {
  await page.goto(`./#/${path}`);
  await unfold(page);
}

export async function editFromSetUp(page: Page) {
  await page.getByRole('link', { name: 'Edit house rules' }).click();
  await unfold(page);
}

export const showMore = (list: Locator) => list.selectOption('');

/** The names in a list of rules that are not presets'. */
export async function ownNames(list: Locator) {
  const names = await list.locator('option').evaluateAll((options) => options.map(({ value }) => value));
  return names.filter((name) => name && !Object.values(PRESETS).some((preset) => preset.name === name));
}
