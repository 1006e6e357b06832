import { withEnding } from '@zilch-dice/engine';
import {
  button,
  cli,
  expect,
  felt,
  gameWhere,
  goBack,
  importGame,
  newGame,
  openHome,
  playUntil,
  readStore,
  region,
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
  const hint = region(page, 'Hint');
  await expect(hint).toContainText(/Keep the 1, roll 5 dice.*worth more than/);
  await expect(page.locator('.roll')).toBeInViewport({ ratio: 1 });
  await button(page, 'All moves').click();
  const ranked = region(page, 'Moves, best first');
  await expect(ranked).toContainText('Chance to win, exact');
  await expect(ranked.getByRole('cell')).toHaveText(moves.map(({ value }) => `${(value * 100).toFixed(1)}%`));
});

test('a hint is the estimate until the solve is done, which is done once, whatever screens are left', async ({
  page,
}) => {
  let workers = 0;
  page.on('worker', () => workers++);
  await importGame(
    page,
    gameWhere(['human:Ann', 'human:Bo'], 'farkle', ({ pending }) => pending.type === 'keep'),
  );
  await button(page, 'Hint').click();
  const note = region(page, 'Hint').getByText('An estimate, until this is solved');
  expect((await note.boundingBox()).height).toBeGreaterThan(10);
  await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await page.goto('./#/');
  await button(page, /^Continue/).click();
  await button(page, 'Hint').click();
  await button(page, 'All moves').click();
  await expect(region(page, 'Moves, best first')).toContainText('Chance to win, exact', { timeout: 60_000 });
  await expect.poll(async () => Object.keys(await readStore(page, 'tables')).length).toBe(1);
  expect(workers).toBe(1);

  await page.goto('./#/');
  await page.reload();
  await button(page, /^Continue/).click();
  await button(page, 'Hint').click();
  await expect(region(page, 'Hint')).toContainText('All moves');
  expect(await region(page, 'Hint').innerText()).not.toContain('An estimate');
});

test('Opal is refused at set-up where the solver cannot take the rules', async ({ page }) => {
  const rules = { name: 'Millions', scoring: { faces: { 1: Array(6).fill(1_000_000) } } };
  await page.goto('./#/rules');
  await page
    .getByLabel('Open a rules file')
    .setInputFiles({ name: 'rules.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(rules)) });
  await expect(page.getByLabel('Name')).toHaveValue('Millions');
  await button(page, 'Save and set up').click();
  await page.getByLabel("Player 2's kind").selectOption('optimal');
  await button(page, 'Start the game').click();
  await expect(page.locator('.pinned .error')).toContainText('Opal');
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
  const mistakes = page.locator('dt:text-is("Mistakes") + dd');
  await expect(mistakes).toHaveText([`-${(players[0].cost * 100).toFixed(1)}%`, '0.0%']);
  const position = page.getByRole('region', { name: 'Position' });
  await button(page, /mistake: /)
    .first()
    .click();
  await expect(position).toContainText(/Ann missed the best move.*it costs.*Played:.*Show the better move/);
  await page.getByRole('slider').click({ position: { x: 1, y: 20 } });
  await expect(position).toContainText(`${(start * 100).toFixed(1)}%`);
  await page.keyboard.press('ArrowRight');
  await expect(position).toContainText(/Ann rolled( \d){6}\. Luck/);

  await goBack(page);
  await button(page, /^Rematch/).click();
  await playUntil(page, /^Rematch.*Ann starts/);
  expect(workers).toBe(1);
});

test('the card is for the chosen rules, and prints without the controls', async ({ page }) => {
  await page.goto('./#/card');
  await page.getByRole('combobox').selectOption('Kingdom Come');
  await expect(page.getByRole('row', { name: /^Bank at/ })).toContainText('12,950');
  await expect(page.getByText('55.71%')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('table')).toBeVisible();
});
