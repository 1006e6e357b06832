import { readFileSync } from 'node:fs';
import { saveGame } from '@zilch-dice/engine';
import {
  button,
  cli,
  expect,
  felt,
  importGame,
  importText,
  newGame,
  openHome,
  playUntil,
  storedGame,
  test,
} from './app.js';

const rolled = (page) => felt(page).getByRole('group', { name: /^Dice: \d/ });

test('a reload shows the same dice, and later dice are those of an unbroken game', async ({ page }) => {
  const unbroken = newGame(['human:Ann', 'human:Bo'], { rules: { end: { rounds: 5 } } });
  await importGame(page, unbroken);
  for (let roll = 0; roll < 4; roll++) {
    await button(page, /^Roll \d/).click();
    await page.reload();
    await expect(rolled(page)).toHaveAccessibleName(`Dice: ${unbroken.apply({ type: 'roll' })[0].dice.join(' ')}`);
  }
});

test('a second tab follows the game, and overwrites nothing', async ({ page, context }) => {
  const game = newGame(['human:Ann', 'human:Bo']);
  await importGame(page, game);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(felt(other)).toBeVisible();
  await button(page, /^Roll 6/).click();
  await expect(other.getByRole('alert')).toContainText('another tab');
  game.apply({ type: 'roll' });
  await button(other, /^Roll \d/).click();
  await expect(rolled(page)).toHaveAccessibleName(`Dice: ${game.apply({ type: 'roll' })[0].dice.join(' ')}`);
  expect((await storedGame(page)).actions).toEqual(game.actions);
});

test('a tab that missed the news does not write over it', async ({ page }) => {
  const game = newGame(['human:Ann', 'human:Bo']);
  await importGame(page, game);
  await expect(felt(page)).toBeVisible();
  game.playTurn();
  await page.evaluate(
    (text) => localStorage.setItem(`zilch:game:${location.hash.split('/')[2]}`, text),
    saveGame(game),
  );
  await button(page, /^Roll 6/).click();
  await expect(page.getByRole('alert')).toContainText('another tab');
  expect((await storedGame(page)).actions).toEqual(game.actions);
});

for (const [state, spoil] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  },
})) {
  test(`an imported game has the notice too when storage is ${state}`, async ({ page }) => {
    await page.addInitScript(spoil);
    await importGame(page, newGame(['human:Ann']));
    await expect(felt(page)).toBeVisible();
    await expect(page.getByRole('alert')).toContainText('Not saved');
  });

  test(`play goes on, with a notice, when storage is ${state}`, async ({ page }) => {
    await page.addInitScript(spoil);
    await openHome(page);
    await button(page, /^Play/).click();
    await expect(page.getByRole('alert')).toContainText('Not saved');
    await playUntil(page, 'Finish the game');
    await button(page, 'Finish the game').click();
    await expect(button(page, /^Rematch/)).toBeVisible();
  });
}

test('damaged storage is reported and left as it was', async ({ page }) => {
  await importGame(page, newGame(['human:Ann']));
  const game = await page.evaluate(() => {
    const key = `zilch:game:${localStorage.getItem('zilch:last-game')}`;
    for (const name of [key, 'zilch:table', 'zilch:speed', 'zilch:war', 'zilch:rules:Ours'])
      localStorage.setItem(name, '{"oops');
    return key;
  });
  await page.reload();
  await expect(page.getByText('not valid JSON')).toBeVisible();
  await page.goto('./#/new');
  await expect(page.getByRole('alert')).toContainText('"Ours" cannot be opened');
  await button(page, 'Start the game').click();
  await expect(felt(page)).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), game)).toBe('{"oops');
});

test('a game goes from the terminal to the browser and back, and can be deleted', async ({ page }) => {
  const args = ['play', '--players', 'human:Ann,tim', '--rounds', '3', '--rules', 'zilch', '--seed', 'both'];
  const unbroken = cli(args, 'b\n'.repeat(3));
  const file = test.info().outputPath('game.json');
  cli([...args, '--save', file], 'q\n');
  await openHome(page);
  await importText(page, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  await button(page, /^Bank \d/).click();
  await page.goto('./#/games');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(cli(['resume', await download.path()], 'b\n'.repeat(3)).at(-1)).toEqual(unbroken.at(-1));

  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await expect(page.getByText('No games yet')).toBeVisible();
  await importText(page, readFileSync(file, 'utf8').replace('"version":1', '"version":2'));
  await expect(page.getByRole('alert')).toContainText('newer release');
});
