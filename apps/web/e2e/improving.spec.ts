import { saveGame, withEnding } from '@zilch-dice/engine';
import { dailySeed } from '@zilch-dice/engine/library';
import {
  button,
  cli,
  expect,
  felt,
  goBack,
  importGame,
  importText,
  keptGame,
  link,
  newGame,
  openHome,
  PEOPLE,
  playUntil,
  readStore,
  region,
  remark,
  storedGame,
  test,
} from './app.js';

const SHORT_RACE = withEnding('kingdom-come', { target: 1500 });

/** Ann rolls a lone 1 with real dice and banks it, which is a plain mistake. Then Bo wins. */
function timidGame(times = 1) {
  const game = keptGame(PEOPLE, SHORT_RACE);
  for (let turn = 1; turn <= times; turn++) {
    for (const action of [
      { type: 'roll', dice: [1, 2, 2, 3, 4, 6] },
      { type: 'bank' },
      { type: 'result', points: turn === times ? 1500 : 0 },
    ])
      game.apply(action);
  }
  return game;
}

test('the first Play offers three games, the next repeats the table, and each tip comes once', async ({ page }) => {
  await openHome(page);
  await page.evaluate(() => {
    window.tips = new Set();
    new MutationObserver(
      () => document.querySelector('.remark.tip') && window.tips.add(document.querySelector('.remark.tip').textContent),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await button(page, /^Play/).click();
  await expect(page.getByRole('group', { name: 'Opponent' })).toContainText(/Alice.*Stan.*Tim.*Opal/);
  await page.getByRole('radio', { name: /Tim/ }).check();
  await button(page, /^Quick race/).click();
  await playUntil(page, /^Rematch/);
  const keepTips = () => page.evaluate(() => [...window.tips].filter((tip) => /Tap at least one/.test(tip)).length);
  expect(await keepTips()).toBe(1);

  await page.evaluate(() => window.tips.clear());
  await page.goto('./#/');
  await button(page, /^Play.*Kingdom Come.*Tim/).click();
  await playUntil(page, /^Rematch/);
  expect(await keepTips()).toBe(0);
});

test('a roll sounds and vibrates, unless each is switched off', async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = new Set();
    navigator.vibrate = () => window.felt.add('vibration');
    AudioBufferSourceNode.prototype.start = () => window.felt.add('sound');
    AudioBufferSourceNode.prototype.stop = () => {};
  });
  const roll = async () => {
    await page.evaluate(() => window.felt.clear());
    await importGame(page, newGame(PEOPLE));
    await button(page, /^Roll 6/).click();
    await expect(felt(page).getByRole('group', { name: /^Dice: \d/ })).toBeVisible();
    return page.evaluate(() => [...window.felt]);
  };
  await page.goto('.');
  expect(await roll()).toEqual(['vibration', 'sound']);
  await page.goto('./#/settings');
  for (const name of ['Sound', 'Vibration']) await page.getByRole('switch', { name }).uncheck();
  expect(await roll()).toEqual([]);
});

test('the coach speaks after a costly move, and the move stands', async ({ page }) => {
  await page.goto('./#/settings');
  await page.getByRole('switch', { name: 'Coach' }).check();
  await importGame(page, keptGame(PEOPLE, SHORT_RACE));
  await page.keyboard.type('f122346');
  await button(page, /^Bank 100/).click();
  await expect(remark(page)).toContainText(/Coach: .*mistake.*Best is to (keep the 1 and )?roll 5 dice/);
  expect((await storedGame(page)).players[0].total).toBe(100);
});

test('a review gives a verdict, a retry hides the answer, and a move opens in the analysis', async ({
  page,
  browser,
}) => {
  await importGame(page, timidGame());
  await button(page, /^Review/).click();
  await expect(region(page, 'Verdict')).toContainText(
    /Ann played poorly.*rests on only 1 decision.*Bo won the game.*turns by Bo are known only as totals/,
  );
  const better = page.getByText('100 is too little to stop at');
  await expect(better).toBeHidden();
  await page.getByText('Show the better move').click();
  await expect(better).toBeVisible();
  await link(page, 'Retry the mistakes').click();
  await expect(felt(page).getByRole('group', { name: 'Dice: 1 2 2 3 4 6' })).toBeVisible();
  await expect(region(page, 'Answer')).toBeHidden();
  await button(page, /^Roll 5/).click();
  await expect(region(page, 'Answer')).toContainText('Right');
  await button(page, /^Done/).click();

  await button(page, /mistake: /).click();
  await link(page, 'Analyse this position').click();
  await expect(page.getByLabel('The roll', { exact: true })).toHaveValue('1 2 2 3 4 6');
  const friend = await browser.newPage();
  await friend.goto(page.url());
  await friend.getByLabel("Player 2's total").fill('1,200');
  const [{ moves }] = cli(['advise', '122346', '--rules', 'kingdom-come', '--target', '1500', '--scores', '0,1200']);
  await expect(region(friend, 'Advice')).toContainText('Chance to win, exact');
  await expect(region(friend, 'Advice').getByRole('cell')).toHaveText(
    moves.map(({ value }) => `${(value * 100).toFixed(1)}%`),
  );
  await friend.getByLabel("Player 2's total").fill('1,225');
  await expect(region(friend, 'Advice')).toContainText('multiple of 50');
  await friend.goto(page.url().slice(0, -20));
  await expect(friend.getByText('does not hold a whole position')).toBeVisible();
  await friend.close();
});

test('a review opens the same position in the analysis, for a player who is below zero with no meld', async ({
  page,
}) => {
  const game = keptGame(
    PEOPLE,
    { extends: 'farkle', penalty: { after: 1, points: 500 }, end: { target: 2000 } },
    [0, 600],
  );
  game.apply({ type: 'roll', dice: [1, 5, 2, 3, 3, 6] });
  game.apply({ keep: [1, 5], action: 'roll', dice: [2, 3, 4, 6] });
  game.apply({ type: 'end' });
  await importGame(page, game);
  await button(page, /^Review/).click();
  await expect(region(page, 'Verdict')).toContainText('Luck cannot be judged, since turns by Ann and Bo are known');
  await expect(page.getByRole('row', { name: /Ann/ })).toContainText('-1,000');
  await button(page, 'Earlier').click();
  await link(page, 'Analyse this position').click();
  await expect(page.getByLabel('Player 1 has melded')).not.toBeChecked();
  await expect(region(page, 'Advice')).toContainText('You need 500 to meld');
  await expect(region(page, 'Advice')).not.toContainText(/bank 1?\d\d/);
  await page.getByLabel('Player 1 has melded').check();
  await expect(region(page, 'Advice')).toContainText('bank 150');
});

test('a past mistake comes back in practice until it is put right, and then positions are fresh', async ({ page }) => {
  await importGame(page, timidGame());
  for (const [move, answer] of [
    [/^Bank/, /mistake: it costs.*Better: Keep the 1, roll 5 dice.*too little/],
    [/^Roll/, /^Right/],
  ]) {
    await page.goto('./#/');
    await link(page, /^Improve/).click();
    await link(page, /^Practice/).click();
    await expect(page.getByText('From one of your games')).toBeVisible();
    await button(page, move).click();
    await expect(region(page, 'Answer')).toContainText(answer);
  }
  await button(page, /^Analyse/).click();
  await goBack(page);
  await expect(region(page, 'Answer')).toContainText('Right');
  await page.goto('./#/record');
  await link(page, /^Practice/).click();
  await expect(page.getByText('A fresh position')).toBeVisible();
});

test("the daily game is the terminal's, has no hints, counts once, and shares no dice", async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const note = { id: 'yesterday', name: 'Ann', moves: '', begunOn: '2030-03-01', finishedOn: '2030-03-01', points: 0 };
  await page.addInitScript(
    (notes) => {
      localStorage['zilch:dailies'] ??= notes;
    },
    JSON.stringify({ '2030-03-01': note }),
  );
  await page.clock.setFixedTime(new Date(2030, 2, 2, 12));
  await openHome(page);
  await page.goto('./#/daily');
  await button(page, "Play today's game").click();
  await expect(felt(page)).toBeVisible();
  await expect(button(page, 'Hint')).toBeHidden();
  await button(page, /^Players/).click();
  await expect(page.getByText('played alone, and to its end')).toBeVisible();
  await goBack(page);
  await playUntil(page, 'Share the result');
  const terminal = cli(
    ['play', '--players', 'human', '--rules', 'farkle', '--seed', dailySeed('2030-03-02'), '--rounds', '1'],
    '#1\nb\n'.repeat(20),
  );
  const { events, players } = await storedGame(page);
  expect(events[0]).toEqual(terminal[0]);

  await page.goto('./#/');
  await link(page, /Daily ✓.*2 days in a row/).click();
  await button(page, 'Share the result').click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(players[0].total.toLocaleString('en'));
  expect(shared).not.toMatch(/\d \d \d/);
});

test('the record keeps rules apart, and reviews each game once', async ({ page }) => {
  for (const game of [timidGame(1), timidGame(2), keptGame(PEOPLE, withEnding('basic', { rounds: 1 }), [2000, 0])]) {
    await importText(page, saveGame(game));
    await page.waitForURL(/#\/game\//);
  }
  await page.goto('./#/record');
  await expect(region(page, 'Figures').getByRole('definition')).toHaveText(['2', '0', '100', '100']);
  await expect(page.getByRole('row', { name: /^Bo/ }).getByRole('cell')).toHaveText(['2', '0', '2']);
  await expect(page.getByRole('img', { name: /^Accuracy/ })).toBeVisible();
  await page.getByLabel('Under the rules').selectOption({ index: 1 });
  await expect(region(page, 'Figures').getByRole('definition')).toHaveText(['1', '1', '2,000', '2,000']);

  await expect
    .poll(async () => Object.values(await readStore(page, 'entries')).every(({ reviewed }) => reviewed))
    .toBe(true);
  await page.reload();
  await expect(page.getByRole('img', { name: /^Accuracy/ })).toBeVisible();
  expect(page.workers()).toEqual([]);
});

test('Past games offers a review only of a game with a decision, and marks your online seat', async ({ page }) => {
  const rules = withEnding('basic', { rounds: 1 });
  const online = newGame(['human:Ann', 'human:Ann'], { rules });
  while (!online.isOver) online.apply(online.pending.actions.at(-1));
  online.ownSeats = [1];
  for (const game of [keptGame(PEOPLE, rules, [500, 0]), online]) await importGame(page, game);
  await page.goto('./#/games');
  await expect(link(page, 'Open')).toHaveCount(2);
  await expect(link(page, 'Review')).toHaveCount(1);
  await expect(page.locator('dt', { has: page.getByText('you', { exact: true }) })).toContainText('Ann 2');
});
