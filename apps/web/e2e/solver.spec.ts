import { withEnding } from '@zilch-dice/engine';
import {
  button,
  cli,
  expect,
  felt,
  gameWhere,
  importGame,
  newGame,
  openHome,
  playUntil,
  storedGame,
  test,
} from './app.js';

const SHORT_RACE = withEnding('kingdom-come', { target: 1500 });

test('a hint ranks the moves as the CLI does, and only then is the solver loaded', async ({ page }) => {
  const game = gameWhere(
    ['human:Ann', 'human:Bo'],
    SHORT_RACE,
    ({ pending, actions }) => actions.length === 1 && pending.type === 'keep',
  );
  const [{ moves }] = cli(['advise', game.pending.roll.join(''), '--rules', 'kingdom-come', '--target', '1500']);
  await importGame(page, game);
  await expect(felt(page)).toBeVisible();
  expect(page.workers()).toEqual([]);
  await page.keyboard.press('h');
  const hint = page.getByRole('dialog');
  await expect(hint).toContainText('Chance to win, exact');
  await expect(hint.getByRole('cell')).toHaveText(moves.map(({ value }) => `${(value * 100).toFixed(1)}%`));
  await page.keyboard.press('Escape');
  await expect(hint).toBeHidden();
  await button(page, 'Hint').click();
  await expect(hint).toBeVisible();
  await page.goBack();
  await expect(hint).toBeHidden();
  await expect(felt(page)).toBeVisible();
});

test('a long solve shows progress, leaves the page alive, and stops when it is not wanted', async ({ page }) => {
  await importGame(page, newGame(['human:Ann', 'human:Bo'], { rules: withEnding('farkle', { target: 20_000 }) }));
  await button(page, 'Hint').click();
  const progress = page.getByRole('progressbar', { name: 'Solving these rules' });
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, 'Close').click();
  await expect.poll(() => page.workers()).toEqual([]);
});

test("Opal plays the CLI's game, the review finds no fault in her, and a rematch keeps her solve", async ({ page }) => {
  let workers = 0;
  page.on('worker', () => workers++);
  await openHome(page);
  await importGame(page, newGame(['human:Ann', 'optimal:Opal'], { rules: SHORT_RACE, seed: 'opal' }));
  await expect.poll(() => workers).toBe(1);
  await playUntil(page, /^Rematch/);
  const file = test.info().outputPath('game.json');
  const args = ['--players', 'human:Ann,opal', '--rules', 'kingdom-come', '--target', '1500', '--seed', 'opal'];
  expect((await storedGame(page)).events).toEqual(cli(['play', ...args, '--save', file], '#1\nb\n'.repeat(50)));

  const [{ start, players }] = cli(['review', file]);
  await button(page, /^Review/).click();
  const mistakes = page.getByRole('row', { name: /^Mistakes/ }).getByRole('cell');
  await expect(mistakes).toHaveText([`-${(players[0].cost * 100).toFixed(1)}%`, '0.0%']);
  const position = page.getByRole('region', { name: 'Position' });
  await expect(position).toContainText(/Ann chose to .*which cost.*Better:/);
  await page.getByRole('slider').click({ position: { x: 1, y: 20 } });
  await expect(position).toContainText(`${(start * 100).toFixed(1)}%`);
  await page.keyboard.press('ArrowRight');
  await expect(position).toContainText(/Ann rolled( \d){6}\. Luck/);

  await page.goBack();
  await button(page, /^Rematch/).click();
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('Chance to win');
  expect(workers).toBe(1);
});

test('the card is for the chosen rules, and prints without the controls', async ({ page }) => {
  await page.goto('./#/card');
  await page.getByRole('combobox').selectOption('Kingdom Come');
  await expect(page.getByRole('row', { name: /^6/ })).toContainText('12,950');
  await expect(page.getByText('55.71%')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('table')).toBeVisible();
});
