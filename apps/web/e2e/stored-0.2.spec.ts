import { test as base, button, expect, felt, fixture, link, region, scores } from './app.js';

const { positionLink, ...stored } = JSON.parse(fixture('browser-0.2.json'));

const test = base.extend({
  baseURL: ({ server }, use) => use(server.url),
  storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...stored }] }),
});

test.describe('what version 0.2 stored', () => {
  test('still gives its games, its record, and the mistake that is not yet put right', async ({ page }) => {
    await page.goto('.');
    await button(page, /^Continue/).click();
    await expect(scores(page)).toContainText(/Zoë.*650.*李雷/);
    await expect(felt(page).getByRole('group', { name: 'Dice: 1 5 2 3 4 6' })).toBeVisible();
    await page.goto('./#/record');
    await expect(region(page, 'Figures').getByRole('definition')).toHaveText(['1', '0', '75', '100']);
    await page.goto('./#/practice');
    await expect(page.getByText('A fresh position')).toBeVisible();
    await page.getByLabel('Who is practising').selectOption('Ann');
    await expect(felt(page).getByRole('group', { name: 'Dice: 1 2 2 3 4 6' })).toBeVisible();
  });

  test('still gives its settings, tables, names and online seat', async ({ page }) => {
    const asked = page.waitForRequest(/api\/me\b/);
    await page.goto('.');
    expect((await asked).headers().authorization).toBe('Bearer 5pzwrbqpdh7p3em5p3gp517qk');
    await link(page, /^More/).click();
    await link(page, 'Settings').click();
    for (const name of ['Instant', 'Dark']) await expect(page.getByRole('radio', { name })).toBeChecked();
    for (const [name, checked] of Object.entries({ Coach: true, Sound: false, Vibration: false }))
      await expect(page.getByRole('switch', { name })).toBeChecked({ checked });
    const rules = page.getByRole('combobox', { name: 'Rules' }).locator(':checked');
    await page.goto('./#/friends');
    await expect(rules).toHaveText('Five Dice');
    await page.goto('./#/score');
    await expect(rules).toHaveText('High Stakes');
    await button(page, 'Remove player 2').click();
    await expect(button(page, 'Add 李雷')).toBeVisible();
  });

  test('still opens from a link to a position', async ({ page }) => {
    await page.goto(`./${positionLink}`);
    await expect(page.getByLabel('The roll', { exact: true })).toHaveValue('5 2 2 3 4 4');
    await expect(page.getByLabel("Player 1's total")).toHaveValue('100');
    await expect(region(page, 'Advice')).toContainText('Chance to win, exact');
  });
});
