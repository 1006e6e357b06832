// What happens the second time, in a second tab, or a day later.
import { readFileSync } from 'node:fs';
import { PRESETS, saveGame } from '@zilch-dice/engine';
import { beginDaily } from '@zilch-dice/engine/library';
import {
  button,
  expect,
  felt,
  importGame,
  importText,
  keptGame,
  link,
  openHome,
  PEOPLE,
  playUntil,
  readStore,
  region,
  scores,
  storedGame,
  test,
} from './app.js';
import { editFromSetUp, openEditor } from './editor.js';

test.use({ reducedMotion: 'reduce' });

async function exportEverything(page) {
  await page.goto('./#/games');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  return readFileSync(await download.path(), 'utf8');
}

function finishedDaily(date) {
  const { game } = beginDaily({}, date, 'Friend', date);
  while (!game.isOver) game.apply(game.pending.actions[0]);
  return game;
}

test('an undo outlasts an earlier backup, and its redo outlasts a reload', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'basic', [100, 5000]));
  const [url, backup] = [page.url(), await exportEverything(page)];
  await page.goto(url);
  await button(page, /^Undo/).click();
  await expect(felt(page)).toContainText('Bo’s turn');
  await importText(page, backup.replace('"games":[', '"games":[{"key":"x","startedAt":1,"playedAt":1,"text":"{"},'));
  await expect(page.getByRole('alert')).toContainText(/0 new games.*a later copy of 1 game.*1 damaged game/);
  await page.goto(url);
  await page.reload();
  await expect(felt(page)).toContainText('Bo’s turn');
  await button(page, "Redo Bo's 5,000").click();
  await expect(scores(page)).toContainText('5,000');
});

test('a damaged game whose key is taken is imported once', async ({ page }) => {
  await importGame(page, keptGame(PEOPLE, 'basic'));
  const games = [{ key: (await storedGame(page)).id, startedAt: 1, playedAt: 1, text: '{' }];
  for (const _ of ['once', 'twice']) {
    await page.goto('./#/');
    await importText(page, JSON.stringify({ format: 'zilch-backup', version: 1, games, local: {} }));
    await expect(page.getByRole('alert')).toContainText('1 damaged game');
  }
  expect(Object.keys(await readStore(page, 'games'))).toHaveLength(2);
});

test('a game that could not be saved does not write over another tab, and both are kept', async ({ page, context }) => {
  await importGame(page, keptGame(PEOPLE, 'basic'));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.mend = () => Object.assign(IDBObjectStore.prototype, { put }) && null;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.keyboard.type('500\n');
  await expect(page.getByRole('alert')).toContainText('Not saved');
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Zilch').click();
  await expect(felt(other)).toContainText('Bo’s turn');
  await page.evaluate(() => window.mend());
  await expect(page.getByRole('alert')).toContainText('Past games has both');
  const firstTurns = Object.values(await readStore(page, 'games')).map((text) => JSON.parse(text).actions[0].points);
  expect([firstTurns, (await storedGame(page)).players[0].total]).toEqual([[0, 500], 0]);
});

for (const hearsOfIt of [true, false]) {
  test(`a deleted game stays deleted in a tab that ${hearsOfIt ? 'hears' : 'does not hear'} of it`, async ({
    page,
    context,
  }) => {
    if (!hearsOfIt)
      await page.addInitScript(() => Object.assign(BroadcastChannel.prototype, { addEventListener() {} }));
    await importGame(page, keptGame(PEOPLE, 'basic'));
    const other = await context.newPage();
    await other.goto('./#/games');
    other.once('dialog', (dialog) => dialog.accept());
    await button(other, 'Delete').click();
    await expect(other.getByText('No games yet')).toBeVisible();
    if (!hearsOfIt) await button(page, 'Zilch').click();
    await expect(page.getByText('It has been deleted')).toBeVisible();
    expect(await readStore(page, 'games')).toEqual({});
  });
}

test('people are reminded to export only when there is something to lose, and then not again', async ({ page }) => {
  const reminder = region(page, 'Keep your games safe');
  for (let games = 1; games <= 5; games++) {
    await importGame(page, keptGame(PEOPLE, 'basic', [100]));
    await page.goto('./#/');
    await expect(link(page, /^More/)).toBeVisible();
    await expect(reminder).toBeVisible({ visible: games === 5 });
  }
  await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  await expect(reminder).toBeHidden();
  await page.reload();
  await expect(link(page, /^More/)).toBeVisible();
  await expect(reminder).toBeHidden();
});

test('the daily result stands through a deletion and an import, and the day moves on overnight', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00') });
  await openHome(page);
  await importGame(page, finishedDaily('2027-03-01'));
  await page.goto('./#/daily');
  await page.reload();
  await button(page, "Play today's game").click();
  await playUntil(page, 'Share the result');
  const points = (await storedGame(page)).player.total.toLocaleString('en');
  await page.goto('./#/games');
  page.on('dialog', (dialog) => dialog.accept());
  for (const left of [1, 0]) {
    await button(page, 'Delete').first().click();
    await expect(page.getByRole('listitem')).toHaveCount(left);
  }
  await page.goto('./#/daily');
  await expect(region(page, 'Daily result')).toContainText(new RegExp(`Your points${points}.*Streak1 day`));
  await page.clock.fastForward('12:00:00');
  await button(page, "Play today's game").click();
  expect((await storedGame(page)).seed).toBe('daily-2027-03-02');
  await page.goto('./#/');
  await expect(link(page, 'Daily 1 day in a row')).toBeVisible();
  await page.clock.fastForward('48:00:00');
  await expect(link(page, 'Daily The same dice for everyone')).toBeVisible();
});

test("a daily game in version 0.2's storage, or its backup, keeps its result", async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T20:00') });
  const game = finishedDaily('2027-03-01');
  const text = saveGame(game)
    .replace(/"version":\d+/, '"version":2')
    .replace(game.started, '2027-03-01T12:00:00.000Z');
  const games = [{ key: game.id, startedAt: 1, playedAt: 1, text }];
  await importText(page, JSON.stringify({ format: 'zilch-backup', version: 1, games, local: {} }));
  await expect(page.getByRole('alert')).toContainText('1 new game');
  await page.goto('./#/');
  await expect(link(page, 'Daily ✓ 1 day in a row')).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(link(page, 'Daily ✓ 1 day in a row')).toBeVisible();
});

test('nothing typed is lost beyond an Undo', async ({ page }) => {
  await page.goto('./#/new');
  await page.getByLabel("Player 1's name").fill('Gran');
  await button(page, 'Add a player').click();
  await editFromSetUp(page);
  await page.getByLabel('Meld').fill('350');
  await page.getByLabel('Start from').selectOption('Farkle');
  await expect(page.getByLabel('Meld')).toHaveValue('500');
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Start from')).toHaveValue('Zilch');
  await button(page, 'Back').click();
  await page.goto('./#/play');
  await button(page, /^Farkle/).click();
  await expect(felt(page)).toBeVisible();
  expect((await storedGame(page)).rules.name).toBe('Farkle');
  await page.goto('./#/new');
  await expect(page.getByLabel("Player 3's name")).toBeVisible();
  await editFromSetUp(page);
  await expect(page.getByLabel('Meld')).toHaveValue('350');
  await page.goto('./#/war');
  await page.getByLabel('Rounds').fill('77');
  await page.reload();
  await expect(page.getByLabel('Rounds')).toHaveValue('77');
});

test('the ending that is shown is the one that is shared, saved and played', async ({ page }) => {
  await page.goto('./#/score');
  await page.getByLabel('Points to reach').fill('7000');
  await page.goto('./#/new');
  await page.getByRole('radio', { name: 'Target' }).check();
  await page.getByLabel('Points to reach').fill('3000');
  await openEditor(page);
  const code = (await page.getByLabel('Link to these rules').inputValue()).split('/').at(-1);
  const end = { target: 3000, finish: 'lastTurn' };
  expect(JSON.parse(Buffer.from(code, 'base64url').toString()).end).toEqual(end);
  await button(page, 'Save and set up').click();
  await expect(page.getByLabel('Points to reach')).toHaveValue('3,000');
  await page.goto('./#/score');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('My Zilch');
  await expect(page.getByLabel('Points to reach')).toHaveValue('3,000');
  await button(page, 'Start keeping score').click();
  expect((await storedGame(page)).rules).toEqual({ ...PRESETS.zilch, name: 'My Zilch', end });
});
