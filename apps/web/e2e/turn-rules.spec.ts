import {
  button,
  expect,
  felt,
  gameWhere,
  importGame,
  keptGame,
  PEOPLE,
  region,
  remark,
  storedGame,
  test,
} from './app.js';
import { openEditor } from './editor.js';

test('five dice look like five, and forced hot dice say so', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, { extends: 'basic', dice: 5, hotDice: 'forced' }));
  await page.keyboard.press('f');
  await expect(page.locator('.roll .die')).toHaveCount(5);
  await page.keyboard.type('11155');
  await expect(page.getByRole('group', { name: 'Combinations' })).toBeVisible();
  await page.keyboard.press('a');
  await expect(button(page, /^Bank.*hot dice must be rolled/)).toBeDisabled();
  await expect(button(page, /^Roll 5 dice/)).toBeEnabled();
});

test('an offer says what it is worth and what it risks, and can be taken', async ({ page }) => {
  const game = gameWhere(PEOPLE, 'high-stakes', ({ pending }) => pending.offer?.left === 2);
  await importGame(page, game);
  await button(page, /^Over to/).click();
  await expect(button(page, /^Start afresh/)).toBeEnabled();
  await button(page, `Take over ${game.pending.offer.turn.toLocaleString('en')} · roll 2 dice, 44% zilch`).click();
  await expect(page.getByRole('log')).toContainText('takes over');
  expect((await storedGame(page)).actions.slice(game.index)).toMatchObject([
    { type: 'piggyback' },
    { dice: [expect.any(Number), expect.any(Number)] },
  ]);
});

test('with real dice, the dice taken over may be entered before Take over is tapped', async ({ page }) => {
  const game = keptGame(PEOPLE, { extends: 'basic', piggyback: true });
  for (const action of [
    { type: 'roll', dice: [2, 2, 2, 1, 3, 4] },
    { type: 'keep', dice: [1, 2, 2, 2] },
    { type: 'bank' },
  ])
    game.apply(action);
  await importGame(page, game);
  for (const choice of ['Take over 300', 'Start afresh']) await expect(button(page, choice)).toBeEnabled();
  await page.keyboard.type('f13t');
  await expect(button(page, /^Bank 400/)).toBeEnabled();
});

test('an exact target is stated, explains an overshoot, and is banked when it is hit', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, { extends: 'basic', end: { target: 1000, finish: 'exact' } }, [900, 0]));
  await expect(felt(page)).toContainText('Exactly 100 to win');
  await page.keyboard.type('150\n');
  await expect(remark(page)).toContainText(/exactly/i);
  await page.keyboard.type('f152346');
  await expect(felt(page)).toContainText('1 5 for 150 would overshoot the 100 needed.');
  await button(page, 'one 1 100').click();
  await button(page, 'Bank 100').click();
  await expect(region(page, 'Result')).toContainText('Ann wins!');
});

test('an instant win can be entered without its faces', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, { extends: 'basic', instantWin: 'allAlike' }, [900]));
  await button(page, 'Enter an instant win').click();
  await button(page, /^Yes/).click();
  await expect(region(page, 'Result')).toContainText(/Bo wins!.*An instant win/);
});

test('the editor has every turn rule in words, hides what cannot occur, and tries a roll', async ({ page }) => {
  await openEditor(page);
  await page.getByLabel('Start from').selectOption('Farkle');
  await page.getByLabel('Faces to try').fill('2,2,3,3,4,4');
  await expect(page.getByRole('list', { name: 'What it scores' })).toContainText('1,500');
  await page.getByRole('radio', { name: 'Five dice' }).check();
  await expect(page.getByLabel('Three pairs')).toBeHidden();
  await page.getByLabel('you have to roll again').check();
  await page.getByLabel('You can take over').check();
  await button(page, 'Save and set up').click();
  await button(page, 'Start the game').click();
  expect((await storedGame(page)).rules).toMatchObject({ dice: 5, hotDice: 'forced', piggyback: true });
});
