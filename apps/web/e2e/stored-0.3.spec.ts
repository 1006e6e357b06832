import { test as base, button, expect, fixture, link, storedGame } from './app.js';
import { openEditor } from './editor.js';

const stored = JSON.parse(fixture('browser-0.3.json'));

const test = base.extend({
  baseURL: ({ server }, use) => use(server.url),
  storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...stored }] }),
});

test('what version 0.3 stored still gives its person, tables, pace, ready game and daily result', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-31T12:00');
  const asked = page.waitForRequest(/api\/me\b/);
  await page.goto('.');
  expect((await asked).headers().authorization).toBe('Bearer dvaoyz09bas4tebtyfxuz55tt');
  await expect(link(page, /The server does not have it/)).toHaveCount(2);
  await expect(button(page, /^Start the game.*Farkle.*Zoë and Stan/)).toBeVisible();
  await link(page, /^Daily ✓ 1 day in a row/).click();
  await expect(page.getByText('6,000').first()).toBeVisible();
  await page.goto('./#/friends');
  await expect(page.getByRole('radio', { name: 'When you can' })).toBeChecked();
});

test('its dice follow the catalogue unless they were changed, and its set-up follows its rules', async ({ page }) => {
  await page.goto('./#/dice');
  await expect(link(page, /Saint Antiochus 1: 20%, 2: 7%, 3: 40%/)).toBeVisible();
  await openEditor(page, 'rules/score');
  await expect(page.getByLabel('Points to reach')).toHaveValue('5,000');
  await page.getByLabel('Meld').fill('400');
  await button(page, 'Save and set up').click();
  await page.goto('./#/score');
  await button(page, 'Start keeping score').click();
  const { rules, state } = await storedGame(page);
  expect(rules).toMatchObject({ name: 'Ours', meld: 400, end: { target: 2000 } });
  expect(state.players[0].dice.slice(0, 3)).toMatchObject([
    { weights: [3, 1, 6, 1, 1, 3] },
    { weights: [3, 1, 1, 1, 9, 3] },
    { weights: [2, 1, 1, 1, 1, 1], wild: true },
  ]);
});

test('a form that it left in the tab is there after the update', async ({ page }) => {
  const dice = [6, 20].map((sides) => ({ kind: 'fair', sides: String(sides) }));
  await page.goto('.');
  await page.evaluate((draft) => sessionStorage.setItem('zilch:war', JSON.stringify(draft)), {
    rounds: '77',
    seed: '',
    dice,
  });
  await page.goto('./#/war');
  await expect(page.getByLabel('Rounds')).toHaveValue('77');
});

test('its notifications are still on, and its hidden tab is still counted @notifications', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['notifications']);
  await page.goto('./#/friends');
  await button(page, 'Open a table').click();
  await expect(page.getByRole('switch', { name: /^Notify me/ })).toBeChecked();
  await page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage['zilch:online-hidden'])))
    .toEqual([expect.any(String), 'k3v9qz1m']);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de' });
  test('it still gives the chosen language, the dice and the companion', async ({ page }) => {
    await page.goto('./#/dice');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('My dice You have 8');
    await expect(page.getByLabel('How many: Bone')).toHaveText('1');
    await page.goto('./#/companion');
    await expect(button(page, /^Your dice.*Bone, Favourable, 2 × Pie, Weighted/)).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Your rival' })).toBeChecked();
  });
});
