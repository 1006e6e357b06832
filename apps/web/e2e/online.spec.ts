import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { loadGame } from '@zilch-dice/engine';
import { axeViolations } from './accessibility.js';
import {
  button,
  CLI,
  cliEnvironment,
  expect,
  felt,
  link,
  openHome,
  playUntil,
  readStore,
  region,
  scores,
} from './app.js';
import { hide, openDevices, openTable, rolled, startForTwo, takeSeat, test } from './online.js';

test('two browsers and a terminal play a whole game, keep it, and go on to a rematch', async ({
  page: ann,
  device,
  server,
}) => {
  const address = await openTable(ann, server.url);
  await expect(button(ann, /^Start the game/)).toBeDisabled();
  // Bo is on plain HTTP, as a phone on a home network is.
  const bo = await device();
  await takeSeat(bo, address.replace('127.0.0.1', 'zilch.test'), '<b>Bo</b>');
  expect(await bo.evaluate(() => isSecureContext)).toBe(false);
  const terminal = spawn(process.execPath, [CLI, 'join', address, '--name', 'Cy', '--json'], { env: cliEnvironment() });
  const [exit, printed] = [once(terminal, 'exit'), terminal.stdout.toArray()];
  terminal.stdin.write('#1\nb\n'.repeat(100));
  await expect(ann.getByRole('list', { name: 'Players' })).toContainText(/Ann.*<b>Bo<\/b>.*Cy/);
  for (const name of [/Alice/, /Tim/, 'Remove Alice']) await button(ann, name).last().click();
  await expect(bo.getByRole('list', { name: 'Players' })).toHaveText(/Cy\s*Tim\s*computer$/);
  await button(ann, 'Start the game').click();
  await expect(ann).toHaveTitle(/Your turn/);
  await expect(bo).toHaveTitle(/^Round 1/);
  await expect(button(ann, 'Hint')).toBeHidden();

  const watcher = await device();
  await openHome(watcher, 'Instant', server.url);
  await watcher.goto(address);
  await expect(watcher.getByText('You are watching')).toBeVisible();
  await Promise.all([playUntil(ann, /^Rematch/), playUntil(bo, /^Rematch/)]);
  expect(await exit).toEqual([0, null]);

  const { events } = loadGame(await (await fetch(`${server.url}api/tables/${address.split('/').at(-1)}/game`)).text());
  expect(events.at(-2).round).toBe(3);
  expect(
    Buffer.concat(await printed)
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ link }) => !link),
  ).toEqual(events);
  for (const page of [ann, bo, watcher]) {
    await expect(button(page, /^Review/)).toBeEnabled();
    expect(Object.values(await readStore(page, 'games')).map((text) => loadGame(text).events)).toEqual([events]);
  }
  await button(bo, /^Review/).click();
  await expect(region(bo, 'Verdict')).toContainText(/<b>Bo<\/b> (played|had)/);
  await button(ann, /^Rematch/).click();
  await link(bo, 'Go to the table').click();
  await expect(button(bo, /^Roll 6/)).toBeEnabled();
  for (const page of [ann, watcher]) await expect(felt(page)).toContainText('<b>Bo</b>’s turn');
});

test('a table outlasts a reload and a restart, and Home says whose move it is', async ({
  page: ann,
  device,
  server,
}) => {
  const bo = await device();
  await startForTwo(ann, bo, server.url);
  await bo.goto(`${server.url}#/`);
  await expect(link(bo, /^Waiting for Ann.*You 0 · Ann 0/)).toBeVisible();
  await expect(scores(ann)).toContainText(/Bo\s*away/);
  await ann.goto(`${server.url}#/`);
  await link(ann, /^Your move just now You 0 · Bo 0/).click();
  await link(bo, /Waiting for Ann/).click();
  await expect(scores(ann)).not.toContainText('away');

  await server.kill();
  await expect(ann.getByText('Your connection is down')).toBeVisible();
  await button(ann, /^Roll 6/).click();
  await server.start();
  const dice = await rolled(ann).getAttribute('aria-label');
  await expect(ann.getByText('Your connection is down')).toBeHidden();
  await ann.reload();
  for (const page of [ann, bo]) await expect(rolled(page)).toHaveAccessibleName(dice);
});

test('Home finds a rematch that began while its player was away, and a link opened offline recovers', async ({
  page: ann,
  device,
  server,
}) => {
  const bo = await device();
  await startForTwo(ann, bo, server.url);
  await Promise.all([playUntil(ann, /^Rematch/), playUntil(bo, /^Rematch/)]);
  await expect(button(bo, /^Review/)).toBeEnabled();
  await bo.goto('about:blank');
  await button(ann, /^Rematch/).click();
  await expect(felt(ann)).toContainText('Bo’s turn');
  await bo.goto(server.url);
  await expect(link(bo, /Your move/)).toBeVisible();
  await bo.route('**/api/**', (route) => route.abort());
  await link(bo, /Your move/).click();
  await expect(bo.getByText('Trying again')).toBeVisible();
  await bo.unrouteAll();
  await expect(button(bo, /^Roll 6/)).toBeEnabled();
});

test('open pages take the game of a restored server, and keep only that one', async ({ page: ann, device, server }) => {
  const bo = await device();
  const address = await openTable(ann, server.url);
  await takeSeat(bo, address, 'Bo');
  const restoreLobby = server.backUp();
  await button(ann, 'Start the game').click();
  await button(ann, /^Roll 6/).click();
  await expect(rolled(bo)).toBeVisible();
  await restoreLobby();
  await server.start();
  for (const page of [ann, bo]) await expect(page.getByText('gone back to an earlier copy')).toBeVisible();
  await expect(button(bo, /^You have a seat/)).toBeVisible();

  await button(ann, 'Start the game').click();
  await expect(felt(bo)).toContainText('Ann’s turn');
  const restoreStart = server.backUp();
  await button(ann, /^Roll 6/).click();
  await expect(rolled(bo)).toBeVisible();
  await restoreStart();
  await server.start();
  for (const page of [ann, bo]) await expect(rolled(page)).toBeHidden();
  await Promise.all([playUntil(ann, /^Rematch/), playUntil(bo, /^Rematch/)]);
  const { events } = loadGame(await (await fetch(`${server.url}api/tables/${address.split('/').at(-1)}/game`)).text());
  for (const page of [ann, bo]) {
    await expect(button(page, /^Review/)).toBeEnabled();
    expect(Object.values(await readStore(page, 'games')).map((text) => loadGame(text).events)).toEqual([events]);
  }
});

test('seats outlast a server with other data, whose missing tables Home names only once', async ({
  page: ann,
  device,
  server,
}) => {
  const bo = await device();
  await startForTwo(ann, bo, server.url);
  await bo.goto('about:blank');
  await server.kill();
  await server.start('', `--data ${server.data}/other`);
  await expect(ann.getByText('does not have this table')).toBeVisible();
  await bo.goto(server.url);
  await expect(link(bo, /The server does not have it/)).toBeVisible();
  await Promise.all([bo.waitForResponse(/api\/me\?/), bo.reload()]);
  await expect(link(bo, /online table/)).toBeHidden();

  await server.restart();
  await expect(ann.getByText('does not have this table')).toBeHidden();
  await button(ann, /^Roll 6/).click();
  await expect(rolled(ann)).toBeVisible();
  await bo.reload();
  await link(bo, /Waiting for Ann|Your move/).click();
  await expect(scores(bo)).toContainText(/Bo\s*you/);
});

test.describe('from the service worker’s copy', () => {
  test.use({ serviceWorkers: 'allow' });

  async function cacheApp(page, site: string) {
    await page.goto(site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  test('an invitation has the address that the server has now, and Home opens offline', async ({ page, server }) => {
    await cacheApp(page, server.url);
    expect(await openTable(page, server.url)).toContain(server.url);
    // A test's server stays on loopback, so the answer of one with --host is stood in for.
    const json = { sharedAddress: 'http://192.0.2.7:4173/', problem: null };
    await page.context().route('**/api/server', (route) => route.fulfill({ json }));
    await server.restart();
    await expect(page.getByLabel('Link to this table')).toHaveValue(/^http:\/\/192\.0\.2\.7:4173\/#/);
    expect((await page.reload()).fromServiceWorker()).toBe(true);
    await expect(page.getByLabel('Link to this table')).toHaveValue(/^http:\/\/192\.0\.2\.7:4173\/#/);

    await page.context().unrouteAll();
    await server.kill();
    await page.goto(server.url);
    await expect(link(page, /cannot be reached/)).toBeVisible();
  });

  test('the app says why a server with no database has no online play', async ({ page, server }) => {
    await cacheApp(page, server.url);
    await server.kill();
    await server.start('export NODE_OPTIONS=--no-addons');
    await page.reload();
    await link(page, /^With friends/).click();
    await link(page, 'Play with friends').click();
    await expect(page.getByText(/no online play.*libsql/)).toBeVisible();
  });
});

test('a hidden tab counts as away, and its title calls its player back with no timer', async ({
  page: ann,
  device,
  server,
}) => {
  const bo = await device();
  await startForTwo(ann, bo, server.url);
  // No timer of this page ever fires again, which is worse than any browser treats a hidden tab.
  await bo.clock.install();
  await bo.clock.pauseAt(Date.now() + 5000);
  await hide(bo, true);
  await expect(scores(ann)).toContainText(/Bo\s*away/);
  await playUntil(ann, /^Bank.*waiting for Bo/);
  await expect(bo).toHaveTitle(/Your turn/);
  await bo.clock.resume();
  await hide(bo, false);
  await expect(button(bo, /^Roll 6/)).toBeEnabled();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the online screens have no axe violation: ${colorScheme}`, async ({ page, device, server }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const check = async (text: string) => {
      await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
      expect.soft(await axeViolations(page), text).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    };
    await page.goto(`${server.url}#/friends`);
    await check('Open a table');
    const [address, bo] = [await openTable(page, server.url), await device()];
    await takeSeat(bo, address, 'Bo');
    await check('Invite your friends');
    await button(page, 'Start the game').click();
    await bo.close();
    await check('away');
    await button(page, /^Players/).click();
    await check('Let someone watch');
    await page.goto(`${server.url}#/`);
    await check('Your move');
    await openDevices(page);
    await button(page, 'Show a code').click();
    await check('Make a new code');
  });
}

test('a static host offers no online play, and a wrong link says so', async ({ page, server }) => {
  await page.goto('.');
  await expect(link(page, 'Keep score')).toBeVisible();
  await expect(link(page, /^With friends/)).toBeHidden();
  await page.goto(`${server.url}#/table/nosuchtable`);
  await expect(page.getByText(/no such table/i)).toBeVisible();
});

test('a bot is marked in the lobby and at the table, where Pia plays her turn', async ({ page, server }) => {
  const table = `${server.url}api/tables/${(await openTable(page, server.url)).split('/').at(-1)}`;
  await button(page, /Pia/).click();
  await expect(button(page, 'Remove Pia')).toBeVisible();
  const { token } = await (await page.request.post(`${table}/seats`, { data: { name: 'Cara', bot: true } })).json();
  const stream = await fetch(`${table}/events`, { headers: { Authorization: `Bearer ${token}` } });
  await expect(page.getByRole('list', { name: 'Players' })).toHaveText(/Pia\s*computer.*Cara[\sa-z]*bot/s);
  await button(page, 'Start the game').click();
  await expect(scores(page).getByRole('listitem').last()).toContainText('bot');
  await playUntil(page, /^Roll.*waiting for Cara/);
  await button(page, 'Log').click();
  await expect(page.locator('.panel')).toContainText(/Pia banks|Zilch for Pia/);
  await stream.body.cancel();
});
