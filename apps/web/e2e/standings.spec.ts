import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { saveGame, withEnding } from '@zilch-dice/engine';
import { axeViolations } from './accessibility.js';
import {
  button,
  DESKTOP,
  expect,
  gameWhere,
  importText,
  keptGame,
  link,
  newGame,
  readStore,
  region,
  test,
} from './app.js';

test.use({ timezoneId: 'UTC', viewport: { width: 320, height: 640 } });

const ONE_ROUND = withEnding('basic', { rounds: 1 });
const [LAST_YEAR, LAST_WEEK, TONIGHT] = ['2025-12-30T20:00Z', '2026-03-06T20:00Z', '2026-03-13T20:00Z'];

function played(at: string, totals: Record<string, number>) {
  const seats = Object.keys(totals).map((name) => `human:${name}`);
  return { at, game: keptGame(seats, ONE_ROUND, Object.values(totals)) };
}

const EVENINGS = [
  played(LAST_YEAR, { Bo: 900, Ann: 500 }),
  played(LAST_WEEK, { Ann: 500, Bo: 1000, Granny: 2000, 李雷: 0, Maximiliane: 600 }),
  played(LAST_WEEK, { Cy: 700, Di: 600, שרה: 12_500, Ed: 0 }),
  played(TONIGHT, { Gran: 1500, Ann: 1000, Cy: 500, Di: 0, Ed: 0 }),
  played(TONIGHT, { Bo: 800, 李雷: 700, Maximiliane: 600, שרה: 500 }),
];

async function restore(page: Page, list, local = {}) {
  const games = list.map(({ at, game }, order) => {
    const startedAt = Date.parse(at) + order * 60_000;
    return { key: game.id, startedAt, playedAt: startedAt, text: saveGame(game) };
  });
  await importText(page, JSON.stringify({ format: 'zilch-backup', version: 1, games, local }));
  await expect(link(page, 'Open')).toHaveCount(list.length);
}

async function openRecord(page: Page, list, local = {}) {
  await page.clock.install({ time: '2026-03-14T01:00Z' });
  await restore(page, list, local);
  await page.goto('./#/record');
}

const table = (page: Page) => page.getByRole('table', { name: 'Standings' });
const names = (page: Page) => table(page).getByRole('rowheader');
const cellsOf = (page: Page, name: RegExp) => table(page).getByRole('row', { name }).getByRole('cell');
const champions = (page: Page) => page.getByText(/champions?:/i);
const storedAliases = (page: Page) => page.evaluate(() => JSON.parse(localStorage['zilch:aliases']));

test('standings name the champions of each period, sort, lead to the games, and follow the clock', async ({ page }) => {
  await openRecord(page, EVENINGS);
  await expect(champions(page)).toHaveText('Joint champions: Bo and Gran');
  await expect(names(page)).toHaveText([
    '1 Bo',
    '1 Gran',
    '3 Ann',
    '4 李雷',
    '5 Cy',
    '6 Maximiliane',
    '7 Di',
    '7 Ed',
    '9 שרה',
  ]);
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.getByRole('radio', { name: 'All time' }).check();
  await expect(champions(page)).toHaveText('Champion: Bo');
  // Ahead of 1 of 1, 3 of 4 and 3 of 3.
  await expect(cellsOf(page, /Bo/)).toHaveText(['2', '88%', '3', '900', '1,000']);
  await button(page, 'Best turn').click();
  await expect(names(page).first()).toContainText('שרה');
  await button(page, 'Best turn').click();
  await expect(names(page).first()).toContainText('Ed');

  await page.getByRole('radio', { name: 'This year' }).check();
  await button(page, /^\d+ Ann/).click();
  await expect(region(page, 'Figures').getByRole('heading', { name: 'Ann' })).toBeInViewport();
  await expect(region(page, 'Games in the standings').getByRole('listitem')).toHaveText([/1,000$/, /500$/]);

  await page.getByRole('radio', { name: 'Tonight' }).check();
  await page.clock.fastForward('05:01:00');
  await expect(page.getByText('No game of this period counts yet.')).toBeVisible();
  await page.getByRole('radio', { name: 'This year' }).check();
  await region(page, 'Games in the standings').getByRole('link').first().click();
  await expect(page).toHaveURL(new RegExp(`#/game/${EVENINGS[3].game.id}`));
});

test('someone who only plays computers has no standings, and alone in a period is no champion', async ({ page }) => {
  const hasWon = ({ isOver, state }) => isOver && state.players[0].total > state.players[1].total;
  const against = (at, name) => ({ at, game: gameWhere([`human:${name}`, 'cautious:Stan'], ONE_ROUND, hasWon) });
  const games = [against(TONIGHT, 'Ann'), against(LAST_WEEK, 'Bo')];
  await openRecord(page, games.slice(0, 1));
  await expect(region(page, 'Figures')).toBeVisible();
  await expect(page.getByText(/standings|Other names/i)).toHaveCount(0);
  await restore(page, games);
  await page.goto('./#/record');
  await page.getByRole('radio', { name: 'Tonight' }).check();
  await expect(names(page)).toHaveText(['1 Ann']);
  await expect(champions(page)).toHaveCount(0);
});

test('two names are made one person, which is undone, kept, exported and parted', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await openRecord(page, EVENINGS);
  const openGran = async () => {
    await page.getByRole('radio', { name: 'This year' }).check();
    await button(page, /^\d+ Gran$/).click();
    await page.getByText('Other names for Gran').click();
  };
  const join = async () => {
    await page.getByLabel('Also plays as').selectOption('Granny');
    await button(page, 'Count Granny as Gran').click();
    await expect(champions(page)).toHaveText('Champion: Gran (so far)');
  };
  await openGran();
  const offered = await page.getByLabel('Also plays as').getByRole('option').allTextContents();
  expect(offered.sort()).toEqual(['Bo', 'Granny', 'Maximiliane', 'שרה', '李雷']);
  await join();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveCount(10);
  await join();

  await page.goto('./#/games');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export everything').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).local.aliases).toBe('[["Granny","Gran"]]');
  await page.goto('./#/record');
  await page.reload();
  await openGran();
  await expect(cellsOf(page, /Gran/)).toHaveText(['2', '100%', '2', '1,750', '2,000']);
  await button(page, 'Count Granny separately').click();
  await expect(names(page)).toHaveCount(10);
});

test('imported names make no chain or ring, and damaged ones are passed over', async ({ page }) => {
  await restore(page, EVENINGS.slice(0, 1), { aliases: '[["Granny","Gran"]]' });
  await restore(page, EVENINGS.slice(0, 2), { aliases: '[["Gran","Granny"],[7],["Nan","granny"],["Gran","Oma"]]' });
  await restore(page, EVENINGS.slice(0, 3), { aliases: '{' });
  expect(await storedAliases(page)).toEqual([
    ['Granny', 'Oma'],
    ['Nan', 'Oma'],
    ['Gran', 'Oma'],
  ]);
});

test('an online rival with your name is marked among your opponents', async ({ page }) => {
  const game = newGame(['human:Ann', 'human:Ann'], { rules: ONE_ROUND });
  while (!game.isOver) game.apply(game.pending.actions.at(-1));
  game.ownSeats = [1];
  await openRecord(page, [{ at: TONIGHT, game }]);
  await expect(region(page, 'Results by opponent').getByRole('rowheader')).toHaveText([/^Ann\s*namesake/]);
});

test('who left a game that version 0.3 stored is worked out, and comes last', async ({ page }) => {
  const game = keptGame(['human:Ann', 'human:Bo', 'human:Cy'], ONE_ROUND, [900]);
  game.apply({ type: 'leave', seat: 0 });
  for (const points of [1000, 500]) game.apply({ type: 'result', points });
  await openRecord(page, [{ at: TONIGHT, game }]);
  const entry = (await readStore(page, 'entries'))[game.id];
  delete entry.summary.players[0].hasLeft;
  for (const rule of ['addToTriple', 'confirm', 'bankDice', 'bankStep']) delete entry.summary.rules[rule];
  await page.evaluate(async (entry) => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('zilch'));
    await answer(database.transaction('entries', 'readwrite').objectStore('entries').put(entry));
  }, entry);
  expect((await readStore(page, 'entries'))[game.id].summary.players[0]).not.toHaveProperty('hasLeft');
  await page.reload();
  await expect(names(page)).toHaveText(['1 Bo', '2 Cy', '3 Ann']);
});
