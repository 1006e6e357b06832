import { withEnding } from '@zilch-dice/engine';
import { hint } from '@zilch-dice/engine/analysis';
import {
  button,
  cli,
  DESKTOP,
  expect,
  expectToFit,
  felt,
  gameWhere,
  goBack,
  importGame,
  newGame,
  openHome,
  PHONE,
  playUntil,
  scores,
  storedGame,
  test,
} from './app.js';

const ANN_AND_STAN = ['human:Ann', 'standard:Stan'];

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const by of ['mouse', 'keyboard'] as const) {
    test(`plays the CLI's game to the end on a ${size}, by ${by}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await openHome(page);
      await button(page, /^Play/).click();
      await page.getByRole('link', { name: 'Set up a table' }).click();
      await page.getByLabel("Player 1's name").fill('<b>Zoë</b>');
      await page.getByRole('radio', { name: 'Rounds' }).check();
      await page.getByLabel('Number of rounds').fill('4');
      await page.getByLabel('Seed').fill('both');
      await (by === 'mouse' ? button(page, 'Start the game').click() : page.keyboard.press('Enter'));
      await playUntil(page, /^Rematch/, by);

      const events = cli(['play', '--players', 'human,stan', '--rounds', '4', '--seed', 'both'], 'b\n'.repeat(4));
      expect((await storedGame(page)).events).toEqual(events);
      const { winners, totals } = events.at(-1);
      const result = page.getByRole('region', { name: 'Result' });
      await expect(result.getByRole('heading')).toHaveText(`${['<b>Zoë</b>', 'Stan'][winners[0]]} wins!`);
      await expect(result.getByRole('listitem').filter({ hasText: /Zoë.*Best turn/ })).toContainText(
        totals[0].toLocaleString('en'),
      );
      await expect(result).toContainText('Seed: both');

      await button(page, /^Rematch/).click();
      await expect(scores(page).locator('.name')).toHaveText(['Stan', '<b>Zoë</b>']);
      await page.goto('./#/new');
      await expect(page.getByLabel('Number of rounds')).toHaveValue('4');
    });
  }
}

for (const viewport of [
  { width: 320, height: 568 },
  PHONE,
  { width: 740, height: 360 },
  { width: 768, height: 1024 },
  DESKTOP,
]) {
  test(`fits ${viewport.width}×${viewport.height}, even with eight long names`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const crowd = Array(8).fill('human:Maximiliana Wolkenstein-Hohenberg');
    for (const game of [
      gameWhere(ANN_AND_STAN, 'zilch', ({ pending }) => pending.type === 'choice' && pending.seat === 0),
      gameWhere(crowd, 'farkle', ({ pending }) => pending.options?.length > 5 && pending.roll.length === 6),
      gameWhere(crowd, 'playr', ({ events }) => events.at(-1)?.lost > 0),
      newGame(crowd, { realDice: true }),
    ]) {
      await importGame(page, game);
      await expectToFit(page, '.scoreboard li, .roll .die, .aside .die, .controls > *, .pad button, .banner h2');
      await expect(felt(page).getByRole('heading')).toContainText(game.player.name);
    }
    await page.keyboard.press('f');
    await expectToFit(page, '.scoreboard li, .controls > *, .faces button');
  });
}

test('two taps start a first game, Back leaves it, and one tap goes on', async ({ page }) => {
  await page.goto('.');
  await button(page, /^Play/).click();
  await button(page, /^Zilch/).click();
  await expect(button(page, /^Bank.*roll first/)).toBeDisabled();
  await expect(felt(page)).toContainText('1,000 to meld');
  const game = page.url();
  await button(page, 'Sheet').click();
  await expect(page.getByRole('region', { name: 'Score sheet' })).toBeVisible();
  await goBack(page);
  await expect(felt(page)).toBeVisible();
  await goBack(page);
  await button(page, /^Continue/).click();
  expect(page.url()).toBe(game);
});

test('buttons state the consequence, and a screen reader hears the result', async ({ page }) => {
  const game = gameWhere(['human:Ann'], 'zilch', ({ pending }) => pending.type === 'choice' && pending.left === 3);
  const points = game.pending.turn.toLocaleString('en');
  await importGame(page, game);
  await expect(button(page, 'Roll 3 dice · 28% zilch')).toBeEnabled();
  await button(page, `Bank ${points}`).click();
  await expect(page.getByRole('log')).toContainText(`Ann banks ${points}.`);
  await button(page, 'Another round').click();
  await button(page, /^Roll 6/).click();
  await expect(page.getByRole('log')).toContainText(/Ann rolls( \d){6}\./);
});

test("a click in a computer's turn does nothing", async ({ page }) => {
  await openHome(page, 'Slow');
  const game = newGame(['aggressive:Alice', 'human:Ann']);
  await importGame(page, game);
  await button(page, /^Bank.*Alice is playing/).click({ force: true });
  await page.keyboard.type('rb');
  await button(page, 'Skip ahead').click();
  await expect(felt(page)).toContainText('Ann’s turn');
  expect((await storedGame(page)).events).toEqual(game.playTurn());
});

test('a zilch stays in view with its cost, even when computers play at once', async ({ page }) => {
  const zilched = gameWhere(ANN_AND_STAN, 'zilch', ({ events }) => events.at(-1)?.lost > 0 && events.at(-1).seat === 0);
  const { dice, lost } = zilched.events.at(-1);
  await openHome(page);
  await importGame(page, zilched);
  await expect(button(page, 'Another round')).toBeVisible();
  await expect(page.locator('.table')).toContainText(`Zilch for Ann. ${lost} lost`);
  await expect(page.locator('.table').getByRole('img', { name: `Dice: ${dice.join(' ')}` })).toBeVisible();
});

test('nothing gives a roll away while the dice tumble', async ({ page }) => {
  const zilched = gameWhere(
    ['human:Ann', 'human:Bo'],
    'zilch',
    ({ events }) => events.at(-1)?.lost > 0 && events.at(-1).seat === 0,
  );
  const game = newGame(['human:Ann', 'human:Bo'], { seed: zilched.seed });
  for (const action of zilched.actions.slice(0, -1)) game.replay(action);
  await importGame(page, game);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, /^Roll \d/).click();
  await expect.poll(async () => (await storedGame(page)).events).toEqual(zilched.events);
  await expect(page.getByRole('log')).toContainText('Zilch for Ann');
  await expect(felt(page).getByRole('heading')).toHaveText('Ann’s turn');
  await expect(button(page, 'Roll for Bo')).toBeHidden();
  await page.clock.runFor(950);
  await expect(button(page, 'Roll for Bo')).toBeVisible();
  // Her dice stay under her own name, until they are swept away.
  await expect(felt(page).getByRole('heading')).toHaveText('Ann’s dice');
  await page.clock.runFor(1600);
  await expect(felt(page).getByRole('heading')).toHaveText('Bo’s turn');
  await expect(felt(page).getByRole('group')).toHaveAccessibleName('Dice: not rolled yet');
});

test('dice move, unless reduced motion is asked for', async ({ page }) => {
  for (const [reducedMotion, moves] of [
    ['no-preference', true],
    ['reduce', false],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    await importGame(page, newGame(['human:Ann']));
    const animations = await button(page, /^Roll 6/).evaluate(async (roll) => {
      roll.click();
      while (!document.querySelector('.roll .slot:not(.gone), .aside .die'))
        await new Promise((resolve) => setTimeout(resolve));
      return document.getAnimations().length;
    });
    expect(animations > 0).toBe(moves);
  }
});

test('a person chooses dice by tapping them, or a combination', async ({ page }) => {
  const roll = ({ pending }) =>
    pending.turn === 0 &&
    /^11[2346]{3}5$/.test(pending.roll?.toSorted((a, b) => (a % 5 === 0) - (b % 5 === 0) || a - b).join('')) &&
    pending.options.length === 5;
  const game = gameWhere(['human:Ann'], 'basic', roll);
  const idle = game.pending.roll.find((face) => face !== 1 && face !== 5);
  await importGame(page, game);
  await expect(button(page, /^Bank.*tap the dice/)).toBeDisabled();
  await button(page, 'Die showing 1').evaluateAll((dice) => dice.map((die) => die.click()));
  await expect(button(page, /^Bank 200/)).toBeEnabled();
  await button(page, `Die showing ${idle}`).first().click();
  await expect(button(page, `Roll · The ${idle} does not score`)).toBeDisabled();
  await button(page, 'one 1 + one 5 150').click();
  await expect(button(page, 'Roll 4 dice · 16% zilch')).toBeEnabled();
  await page.keyboard.press('1');
  await button(page, /^Bank 250/).click();
  await expect(scores(page)).toContainText(`+250`);
});

test('names that begin alike can be told apart, even where they are cut', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await importGame(page, newGame(['Ann', 'Bo', 'Cy', 'Di'].map((end) => `human:Maximiliana Wolkenstein ${end}`)));
  const marks = scores(page).locator('.seat-mark');
  const looks = await marks.evaluateAll((all) =>
    all.map((it) => [it.dataset.mark, getComputedStyle(it).backgroundColor]),
  );
  expect(looks.map(([letters]) => letters)).toEqual(['MA', 'MB', 'MC', 'MD']);
  expect(new Set(looks.map(([, colour]) => colour)).size).toBe(4);
});

test("each round's winners are announced under an ending of so many rounds", async ({ page }) => {
  const game = gameWhere(['human:Ann', 'human:Bo'], 'facebook', ({ events }) => String(events.at(-1)?.winners) === '1');
  await importGame(page, game);
  await expect(page.getByText(`Bo takes round ${game.events.at(-1).round}`)).toBeVisible();
});

test('a hint marks the dice and the button, leaves the scores in view, and has its ranking a tap away', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const rules = withEnding('basic', { target: 1000 });
  const game = gameWhere(ANN_AND_STAN, rules, ({ pending }) => pending.seat === 0 && pending.options?.length > 2);
  const [best] = hint(rules, game.state).moves;
  await importGame(page, game);
  await button(page, 'Hint').click();
  await expect(page.locator('.action.hinted')).toContainText(best.action === 'bank' ? 'Bank' : 'Roll');
  const marked = await page.locator('.slot.hinted').evaluateAll((dice) => dice.map((die) => die.ariaLabel));
  expect(marked.sort()).toEqual(best.keep.map((face) => `Die showing ${face}`));
  await expectToFit(page, '.standings li, .roll .die, .controls > *, .hint-line');
  await button(page, 'All moves').click();
  await expect(page.getByRole('row')).toHaveCount(hint(rules, game.state).moves.length + 1);
});

test('a race names no winner of a round, and a result has no confetti for 0–0', async ({ page }) => {
  await importGame(
    page,
    gameWhere(ANN_AND_STAN, 'basic', ({ state }) => state.round === 3),
  );
  await expect(page.locator('main')).not.toContainText(/round \d/);
  const scoreless = newGame(ANN_AND_STAN);
  scoreless.apply({ type: 'end' });
  await importGame(page, scoreless);
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  await expect(page.locator('.confetti')).toHaveCount(0);
});
