import { readFileSync } from 'node:fs';
import { saveGame } from '@zilch-dice/engine';
import { axeViolations } from './accessibility.js';
import { button, expect, goBack, keptGame, link, PHONE, region } from './app.js';
import { becomeKeeper, cards, enter, standings, startClub, startOneTable } from './club.js';
import { test } from './online.js';

const downloaded = async (page, press) =>
  readFileSync(await (await Promise.all([page.waitForEvent('download'), press()]))[0].path());
const openFile = (page, label: string, text: string) =>
  page.getByLabel(label).setInputFiles({ name: 'it.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function expectSound(page) {
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test('an evening on two keepers’ phones, one of them with no signal for a game, and a watcher', async ({
  server,
  device,
}) => {
  const [olga, kim, cousin] = [
    await device({ viewport: PHONE }),
    await device({ viewport: PHONE, serviceWorkers: 'allow' }),
    await device(),
  ];
  const { follow, keep } = await startClub(olga, server.url, 'Ann, Bo\r\nCy\t李雷 ,ann,\n');
  await becomeKeeper(kim, keep, 'Kim');
  await kim.evaluate(() => navigator.serviceWorker.ready);
  await kim.reload();
  await cousin.goto(follow);

  await button(olga, /^Who is here/).click();
  await button(olga, 'Tick everyone').click();
  await expect(olga.getByRole('checkbox', { checked: true })).toHaveCount(4);
  await olga.getByRole('radio', { name: '2' }).check();
  await expectSound(olga);
  await button(olga, 'Draw the tables · at random').click();
  await expect(cards(kim)).toHaveCount(2);
  await expectSound(kim);

  await kim.context().setOffline(true);
  await button(kim, 'Keep score for Table 2').click();
  await button(olga, 'Keep score for Table 1').click();
  await link(cousin, 'Round 1').click();
  const first = await enter(olga, 500);
  await expect(cards(cousin).getByRole('listitem').first()).toContainText('500');
  await expect(cards(cousin)).toContainText('Kept by Olga');
  await expect(region(cousin, 'For keepers')).toHaveCount(0);
  await expectSound(cousin);
  const last = await enter(olga, 100);
  await expect(cards(cousin)).toContainText(`${first} wins`);

  await button(kim, 'Players and settings').click();
  for (const [name, isMember] of [
    ['Visitor', false],
    ['Zoë', true],
  ]) {
    await kim.getByRole('switch', { name: 'As a new member' }).setChecked(isMember);
    await kim.getByLabel('Someone joins').fill(name);
    await kim.keyboard.press('Enter');
    await expect(kim.getByRole('list', { name: 'Players' })).toContainText(name);
  }
  await expectSound(kim);
  await button(kim, 'Back').click();
  const [second, third] = [await enter(kim, 900), await enter(kim, 200), await enter(kim, 300), await enter(kim, 400)];
  await expect(kim.getByRole('heading', { level: 1 })).toContainText('Not sent yet');
  await link(kim, 'To the club').click();
  await kim.reload();
  await expect(region(kim, 'Yet to arrive')).toContainText(/Visitor.*New members: Zoë/);
  await expect.poll(() => standings(kim)).toEqual([`1 ${second} 1`, '2 Zoë 0', `3 ${third} 0`]);
  await expectSound(kim);

  await cousin.setViewportSize({ width: 1280, height: 720 });
  await cousin.goto(`${follow}/tv`);
  await kim.context().setOffline(false);
  await expect(region(kim, 'Yet to arrive')).toHaveCount(0);
  await expect(region(cousin, 'Standings')).toContainText(/Joint champions/);
  await expect(cards(cousin)).toHaveCount(2);
  await expect(region(cousin, 'Standings').locator('.qr')).toBeInViewport({ ratio: 1 });
  await expectSound(cousin);
  await link(olga, 'To the club').click();
  await expect
    .poll(async () => (await standings(olga)).sort())
    .toEqual([`1 ${first} 1`, `1 ${second} 1`, '3 Zoë 0', `4 ${last} 0`, `4 ${third} 0`].sort());

  await button(olga, /^Who is here/).click();
  await olga.getByRole('radio', { name: '2' }).check();
  await button(olga, "Draw the tables · by tonight's standing").click();
  await expect
    .poll(async () => (await cards(kim).first().getByRole('listitem').allInnerTexts()).sort())
    .toEqual([first, second, 'Zoë'].sort());

  await link(olga, 'Share the standings').click();
  await olga.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(olga, 'Copy the text').click();
  await expect(button(olga, 'Copied')).toBeVisible();
  expect(await olga.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`Thursdays.*Joint champions.*3\\. .?Zoë.?: won 0 of 1, 67% ahead.*${follow}$`, 's'),
  );
  await expectSound(olga);
  expect(String(await downloaded(olga, () => button(olga, 'Save for a spreadsheet').click()))).toMatch(
    /^\uFEFFPlace,Name.*\r\n3,Zoë,1,0,0.6667,400,400\r\n/s,
  );
  expect(String((await downloaded(olga, () => button(olga, 'Save the picture').click())).subarray(1, 4))).toBe('PNG');
});

test('a second keeper takes over, a person chooses when both went on, and a restore loses nothing', async ({
  server,
  device,
}) => {
  const [olga, kim] = [await device({ viewport: PHONE }), await device()];
  const { keep } = await startClub(olga, server.url, 'Ann, Bo, Cy, Di');
  const restore = server.backUp();
  await becomeKeeper(kim, keep, 'Kim');
  await startOneTable(olga, ['Di', 'Ann', 'Bo', 'Cy']);
  expect(await enter(olga, 100)).toBe('Di');
  await link(kim, 'Round 1').click();
  await expect(cards(kim)).toContainText('100');
  await button(kim, 'Take over on this device').click();
  await enter(kim, 200);
  await expect(olga.getByRole('alert')).toContainText('Another keeper has changed this game');

  await olga.context().setOffline(true);
  await enter(olga, 900);
  await enter(kim, 300);
  await enter(kim, 400);
  await link(kim, 'To the club').click();
  await expect(region(kim, 'Yet to arrive')).toHaveCount(0);
  await olga.context().setOffline(false);
  await link(olga, /Choose a version/).click();
  await expect(cards(olga)).toContainText([/Round 1.*900/, /Cy wins/]);
  await expectSound(olga);
  await button(olga, "Keep this device's version").click();
  await button(olga, 'Go on keeping score').click();
  await enter(olga, 50);
  await expect.poll(async () => (await standings(kim))[0]).toBe('1 Bo 1');
  await link(kim, 'Changes').click();
  await expect(kim.getByRole('listitem')).toContainText([/One of two versions.*Olga/]);
  await expectSound(kim);
  await button(kim, /^Undo/).click();
  await expect(cards(kim)).toContainText(['Bo wins', 'Cy wins']);
  await expectSound(kim);

  await restore();
  await server.start();
  const stranger = await device();
  await stranger.goto(keep.split('/keep')[0]);
  await expect.poll(async () => (await standings(stranger))[0], { timeout: 30_000 }).toBe('1 Bo 1');
});

test('latecomers get a table beside the draw, a rematch keeps its table, and nobody is champion yet', async ({
  server,
  device,
}) => {
  const page = await device();
  const { follow } = await startClub(page, server.url, 'Ann, Bo, Cy, Di');
  await button(page, /^Who is here/).click();
  await button(page, 'Tick everyone').click();
  await page.getByRole('radio', { name: '2' }).check();
  await button(page, /^Draw the tables/).click();
  await button(page, /^Who is here/).click();
  await button(page, 'Tick nobody').click();
  await page.getByLabel('A new member').fill('Hal, Ida');
  await page.keyboard.press('Enter');
  await button(page, /^Start keeping score/).click();
  await button(page, 'Players and settings').click();
  await expect(link(page, 'Who sat where')).toBeVisible();
  await expect(button(page, /^Rename/)).toHaveCount(0);
  await goBack(page);
  for (const points of [500, 100]) await enter(page, points);
  await button(page, /^Rematch/).click();
  await expect(region(page, 'Result')).toBeHidden();
  await page.goto(follow);
  await expect(cards(page)).toHaveText([/^Table 1/, /^Table 2/, /^Round 1\s*Table 3.*Ida.*Hal/]);
  await expect(page.getByText('Champion: Hal (so far)')).toBeVisible();
  await link(page, 'Go on keeping score').click();
  for (const points of [900, 100]) await enter(page, points);
  await link(page, 'To the club').click();
  await expect(cards(page)).toHaveText([/^Table 1/, /^Table 2/, /^Ida wins\s*Table 3/]);
  await expect(page.getByText(/^★? ?Joint champions.*so far/)).toBeVisible();
});

/** Olga begins a game that Ann wins, and Kim takes it over for its last turn. */
async function finishOnBothPhones(olga, kim, keep: string) {
  await becomeKeeper(kim, keep, 'Kim');
  await startOneTable(olga, ['Ann', 'Bo']);
  await enter(olga, 500);
  await link(kim, 'Round 1').click();
  await expect(cards(kim)).toContainText('500');
  await button(kim, 'Take over on this device').click();
  await enter(kim, 100);
}

test('a rematch that one keeper begins is not begun again by another, and a dropped keeper is told', async ({
  server,
  device,
}) => {
  const [olga, kim] = [await device(), await device({ viewport: PHONE })];
  const { follow, keep } = await startClub(olga, server.url, 'Ann, Bo');
  await finishOnBothPhones(olga, kim, keep);
  const restore = server.backUp();
  await button(olga, /^Rematch/).click();
  await button(kim, /^Next game.*another keeper/).click();
  await expect(cards(kim)).toContainText(/Round 1.*Kept by Olga/s);

  await button(kim, 'Take over on this device').click();
  await olga.goto(`${follow}/settings`);
  await olga.getByText('Keepers, and the link').click();
  await button(olga, 'Drop the keepers').click();
  await button(olga, 'Yes, drop them').click();
  await expect(olga.getByRole('list', { name: 'Keepers' }).getByRole('listitem')).toHaveCount(1);
  await enter(kim, 700);
  await link(kim, 'This device is no longer a keeper.').click();
  await expect(region(kim, 'Yet to arrive')).toContainText('Open a new link for keepers');
  await becomeKeeper(kim, await olga.getByLabel('Link for keepers').inputValue(), 'Kim');
  await olga.goto(follow);
  await expect(cards(olga).first()).toContainText('700');

  await restore();
  await server.start();
  await expect(link(olga, /keepers that you dropped may be back/)).toBeVisible({ timeout: 30_000 });
  await link(olga, /keepers that you dropped may be back/).click();
  await expect(olga.getByRole('list', { name: 'Keepers' }).getByRole('listitem')).toHaveText([/Olga/, /Kim/]);
  await expect(olga.getByLabel('Link for keepers')).not.toHaveValue(keep);
  await goBack(olga);
  await expect(button(olga, /^Who is here/)).toBeVisible();
  await expect(link(olga, /may be back/)).toHaveCount(0);
});

test('a keeper who was away for a whole rematch begins a new one', async ({ server, device }) => {
  const [olga, kim] = [await device(), await device()];
  const { follow, keep } = await startClub(olga, server.url, 'Ann, Bo');
  await finishOnBothPhones(olga, kim, keep);
  await expect(region(olga, 'Result')).toBeVisible();
  const finished = kim.url();
  await kim.goto('about:blank');
  await button(olga, /^Rematch/).click();
  for (const points of [900, 100]) await enter(olga, points);
  const games = async () => (await fetch(`${server.url}api/clubs/${follow.split('/').at(-1)}/games`)).json();
  const winners = async () => (await games()).games.map(({ players }) => players.find(({ won }) => won)?.name);
  await expect.poll(winners).toEqual(['Bo', 'Ann']);
  await Promise.all([kim.waitForEvent('requestfinished', (it) => it.url().includes('/games?')), kim.goto(finished)]);
  await button(kim, /^Rematch/).click();
  for (const points of [100, 900]) await enter(kim, points);
  await expect.poll(winners).toEqual(['Ann', 'Bo', 'Ann']);
});

test('a rematch that two keepers begin with no word of each other counts once', async ({ server, device }) => {
  const [olga, kim] = [await device(), await device()];
  const { keep } = await startClub(olga, server.url, 'Ann, Bo');
  await finishOnBothPhones(olga, kim, keep);
  await expect(region(olga, 'Result')).toBeVisible();
  await kim.route('**/api/**', (route) => route.abort());
  await kim.reload();
  for (const page of [kim, olga]) {
    await button(page, /^Rematch/).click();
    for (const points of [900, 100]) await enter(page, points);
    await link(page, 'To the club').click();
  }
  await kim.unrouteAll();
  await kim.reload();
  await expect.poll(() => standings(kim)).toEqual(['1 Ann 1', '1 Bo 1']);
  const games = `${server.url}api/clubs/${keep.split('/').at(-3)}/games`;
  await expect(region(kim, 'Yet to arrive')).toHaveCount(0);
  expect((await (await fetch(games)).json()).count).toBe(2);
});

test('a name that two phones added is pointed out, and numbered alike for every reader', async ({ server, device }) => {
  const [olga, kim] = [await device(), await device()];
  const { follow, keep } = await startClub(olga, server.url, 'Ann');
  await becomeKeeper(kim, keep, 'Kim');
  await kim.route('**/api/**', (route) => route.abort());
  for (const page of [kim, olga]) {
    await button(page, /^Who is here/).click();
    await page.getByLabel('A new member').fill('Pat');
  }
  await kim.keyboard.press('Enter');
  await kim.getByRole('checkbox', { name: 'Ann' }).check();
  await button(kim, /^Start keeping score/).click();
  for (const points of [500, 100]) await enter(kim, points);
  await Promise.all([olga.waitForResponse(/\/members\//), olga.keyboard.press('Enter')]);
  await kim.unrouteAll();
  await kim.reload();
  await olga.goto(follow);
  await expect(link(olga, /^Two members are called Pat/)).toBeVisible();
  await expect(olga.getByText('Champion: Pat 2')).toBeVisible();
  const csv = await olga.request.get(`${server.url}api/clubs/${follow.split('/').at(-1)}/standings.csv`);
  expect(await csv.text()).toContain('\r\n1,Pat 2,');
});

test('past games are added, mended and undone, and the club moves in one file', async ({ server, device }) => {
  const page = await device({ viewport: { width: 320, height: 568 } });
  const { follow } = await startClub(page, server.url, 'Gran, Granny, Bo');
  for (const name of ['gran', 'Nana']) {
    await page.goto(`${server.url}#/games`);
    await openFile(
      page,
      'Import a game',
      saveGame(keptGame([`human:${name}`, 'human:Bo'], { extends: 'basic', end: { rounds: 1 } }, [500, 100])),
    );
    await expect(region(page, 'Result')).toBeVisible();
    await page.goto(`${server.url}#/games`);
    await link(page, 'Add to a club').click();
    if (name === 'Nana') await page.getByLabel('Nana').selectOption('Granny');
    await button(page, 'Add the game').click();
    await expect(button(page, 'Set this game aside')).toBeVisible();
  }
  await expectSound(page);
  await button(page, 'Correct a turn').click();
  await button(page, /^Correct Bo's round 1/).click();
  await page.keyboard.type('800');
  await page.keyboard.press('Enter');
  await expect(region(page, 'Score sheet')).toContainText('800');
  await page.goto(follow);
  await expect.poll(() => standings(page)).toEqual(['1 Gran 1', '2 Bo 1', '3 Granny 0']);
  await expectSound(page);

  await button(page, /Gran$/).click();
  await page.getByText('Rename or merge').click();
  await page.getByLabel('Also plays as').selectOption('Bo');
  await button(page, 'Count Bo as Gran').click();
  await expect(page.getByText('sat in one game')).toBeVisible();
  await page.getByLabel('Also plays as').selectOption('Granny');
  await button(page, 'Count Granny as Gran').click();
  await expect(cards(page)).toHaveCount(2);
  await expectSound(page);
  await button(page, 'Wins 1').click();
  await expect(cards(page)).toHaveText([/^Gran wins/]);
  await link(page, 'Changes').click();
  await expect(page.getByText(/: from \d/)).toHaveText(['Bo: from 100 to 800']);
  await button(page, 'Undo: A finished game was changed').click();
  await button(page, 'Use this version instead').click();
  await expect(page.getByText('Undone by Olga')).toBeVisible();

  await page.goto(`${follow}/settings`);
  await page.getByText('Keepers, and the link').click();
  await expectSound(page);
  const file = String(await downloaded(page, () => link(page, 'Export the whole club').click()));
  await link(page, 'Other clubs').click();
  await openFile(page, "Import a club's file", file.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await openFile(page, "Import a club's file", `\uFEFF${file.replaceAll('\n', '\r\n')}`);
  await expect.poll(() => standings(page)).toEqual(['1 Gran 2', '2 Bo 0']);
  expect(page.url()).not.toBe(follow);
});
