import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContext, expect, type Page } from '@playwright/test';
import { createPlayer, loadGame, saveGame, ZilchGame } from '@zilch-dice/engine';
import { launchServer } from '../../server/test/process.js';
import { test as base } from './browsers/test.js';

export { expect };

/** Collects what a page throws, what its security policy blocks, and any request that leaves this machine. */
export function watchForFaults(context: BrowserContext) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on(
    'request',
    (request) => /^(blob:)?http:\/\/(127\.0\.0\.1|zilch\.test):/.test(request.url()) || faults.push(request.url()),
  );
  return faults;
}

/**
 * Runs in each page. It makes every press seem to begin a minute after the one before, so that no test waits for
 * the tap guard or races it. A page that sets `isHasty` gets its own clock's time.
 */
function pressPatiently() {
  let waited = 0;
  const wait = (event: Event) => {
    if (!window.isHasty) waited += 60_000;
    Object.defineProperty(event, 'timeStamp', { value: performance.now() + waited });
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, wait, true);
  // A control that is still fading in would fail a check of contrast.
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    if (animation.id === 'unready' && !window.isHasty) animation.finish();
    return animation;
  };
}

export const test = base.extend({
  // Wrapped here, so that it also holds for the contexts and pages that a test opens for itself.
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(pressPatiently);
        return context;
      };
      await use(browser);
    },
    { scope: 'worker' },
  ],
  context: async ({ context }, use) => {
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await launchServer('--tables-per-hour 0 --idle-seconds 3');
    await use(server);
    await server.remove();
  },
});

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };
export const PEOPLE = ['human:Ann', 'human:Bo'];
export const CLI = join(import.meta.dirname, '../../cli/dist/zilch.js');

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const felt = (page: Page) => region(page, 'Table');
export const scores = (page: Page) => page.getByRole('list', { name: 'Scores', exact: true });
export const remark = (page: Page) => page.locator('.table > .remark');
export const fixture = (name: string) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');

/** Presses a button by its shortcut, once it will listen. */
export async function pressKeyOf(page: Page, name: string | RegExp) {
  await expect(button(page, name)).toBeEnabled();
  await page.keyboard.press(await button(page, name).getAttribute('aria-keyshortcuts'));
}

/** Playwright's own returns at any change to the history, and the router makes one after each link. */
export async function goBack(page: Page) {
  const from = page.url();
  await page.goBack();
  await expect(page).not.toHaveURL(from);
}

export async function openHome(page: Page, speed = 'Instant', site = './') {
  await page.goto(`${site}#/settings`);
  await page.getByRole('radio', { name: speed }).check();
  await page.goto(`${site}#/`);
}

/** Seats are written "human:Ann". */
export function newGame(seats: string[], options = {}) {
  const players = seats.map((seat) => createPlayer({ kind: seat.split(':')[0], name: seat.split(':')[1] }));
  return new ZilchGame({ players, seed: 'test', ...options });
}

/** A game with real dice, after some turns entered as totals. */
export function keptGame(seats: string[], rules, totals: number[] = []) {
  const game = newGame(seats, { rules, realDice: true });
  for (const points of totals) game.apply({ type: 'result', points });
  return game;
}

/** A game stopped at the first moment that suits, from the first seed that has one. People bank when they can. */
export function gameWhere(seats: string[], rules, suits: (game: ZilchGame) => boolean) {
  for (let seed = 0; seed < 500; seed++) {
    const game = newGame(seats, { rules, seed: String(seed) });
    while (!suits(game) && !game.isOver && game.actions.length < 500) {
      if (game.step().length > 0) continue;
      const { type, actions } = game.pending;
      game.apply(actions.at(type === 'choice' ? -1 : 0));
    }
    if (suits(game)) return game;
  }
  throw new Error('No seed gives such a game');
}

export async function importText(page: Page, text: string) {
  await page.goto('./#/games');
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Import a game').setInputFiles(file);
}

export async function importGame(page: Page, game: ZilchGame) {
  await importText(page, saveGame(game));
  await expect(page.getByRole('navigation', { name: 'Game' })).toBeVisible();
}

/** Every record of one of the database's stores, by key. */
export function readStore(page: Page, name: string) {
  return page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('zilch'));
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
  }, name);
}

/** The game on screen, as it is stored. */
export async function storedGame(page: Page) {
  await page.waitForURL(/#\/game\//);
  return loadGame((await readStore(page, 'games'))[page.url().split('#')[1].split('/')[2]]);
}

export const cliEnvironment = () => ({
  ...process.env,
  XDG_STATE_HOME: test.info().outputPath('state'),
  XDG_CACHE_HOME: test.info().outputPath('cache'),
});

/** Runs the built CLI with `--json`. */
export function cli(args: string[], input = '') {
  const output = execFileSync(process.execPath, [CLI, ...args, '--json'], {
    input,
    env: cliEnvironment(),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Takes the highest keep and banks whenever it can, until the button `end` is on the page. */
export async function playUntil(page: Page, end: string | RegExp, by: 'mouse' | 'keyboard' = 'keyboard') {
  const ready = (name) => button(page, name).and(page.locator('[aria-disabled="false"]'));
  const highest = page.getByRole('group', { name: 'Combinations' }).getByRole('button').first();
  const unchosen = highest.and(page.locator('[aria-pressed="false"]'));
  const press = (control, key) => (by === 'mouse' ? control.click() : page.keyboard.press(key));
  for (;;) {
    await expect(
      button(page, end)
        .or(ready(/^Roll (\d|for)/))
        .or(unchosen)
        .first(),
    ).toBeVisible({ timeout: 60_000 });
    if (await button(page, end).isVisible()) return;
    if (await unchosen.isVisible()) await press(highest, 'a');
    else if (await ready(/^Bank/).isVisible()) await press(ready(/^Bank/), 'b');
    else if (await ready(/^Roll for/).isVisible()) await press(ready(/^Roll for/), 'y');
    else await press(ready(/^Roll \d/), 'r');
  }
}

export async function expectToFit(page: Page, selector: string) {
  const overflow = await page.evaluate(() => {
    const { scrollHeight, scrollWidth } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
  const parts = await page.locator(selector).all();
  expect(parts.length).toBeGreaterThan(3);
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}
