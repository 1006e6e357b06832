import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { createPlayer, loadGame, saveGame, ZilchGame } from '@zilch-dice/engine';

export { expect };

/** Fails any test in which the page throws, or asks another host for anything. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => request.url().includes(new URL(baseURL).origin) || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const felt = (page: Page) => page.getByRole('region', { name: 'Table' });
export const scores = (page: Page) => page.getByRole('list', { name: 'Scores' });

/** Presses a button by its shortcut, once it will listen. */
export async function pressKeyOf(page: Page, name: string | RegExp) {
  await expect(button(page, name)).toBeEnabled();
  await page.keyboard.press(await button(page, name).getAttribute('aria-keyshortcuts'));
}

export async function openHome(page: Page, speed = 'instant') {
  await page.goto('.');
  await page.getByLabel("Computers' speed").selectOption(speed);
}

/** Seats are written "human:Ann". */
export function newGame(seats: string[], options = {}) {
  const players = seats.map((seat) => createPlayer({ kind: seat.split(':')[0], name: seat.split(':')[1] }));
  return new ZilchGame({ players, seed: 'test', ...options });
}

/** A game stopped at the first moment that suits, from the first seed that has one. People bank when they can. */
export function gameWhere(seats: string[], rules, suits: (game: ZilchGame) => boolean) {
  for (let seed = 0; seed < 500; seed++) {
    const game = newGame(seats, { rules, seed: String(seed) });
    while (!suits(game) && !game.isOver && game.actions.length < 500) {
      if (game.step().length > 0) continue;
      const { type, options } = game.pending;
      game.apply(type === 'keep' ? { type, dice: options[0].dice } : { type: type === 'round' ? 'continue' : 'bank' });
    }
    if (suits(game)) return game;
  }
  throw new Error('No seed gives such a game');
}

export async function importText(page: Page, text: string) {
  await page.goto('./#/games');
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Import a saved game').setInputFiles(file);
}

export async function importGame(page: Page, game: ZilchGame) {
  await importText(page, saveGame(game));
  await page.waitForURL(/#\/game\//);
}

/** The game on screen, as it is stored. */
export async function storedGame(page: Page) {
  return loadGame(await page.evaluate(() => localStorage.getItem(`zilch:game:${location.hash.split('/')[2]}`)));
}

/** Runs the built CLI with `--json`. */
export function cli(args: string[], input = '') {
  const bin = join(import.meta.dirname, '../../cli/dist/zilch.js');
  const env = { ...process.env, XDG_STATE_HOME: test.info().outputPath('state') };
  const output = execFileSync(process.execPath, [bin, ...args, '--json'], {
    input,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Takes the highest keep and banks whenever it can, until `end` is on the page. */
export async function playUntil(page: Page, end: string | RegExp, by: 'mouse' | 'keyboard' = 'keyboard') {
  const press = (name) => (by === 'mouse' ? button(page, name).click() : pressKeyOf(page, name));
  const highest = page.getByRole('group', { name: 'Combinations' }).getByRole('button', { pressed: false }).first();
  const ready = button(page, /^Roll \d/).and(page.locator('[aria-disabled="false"]'));
  for (;;) {
    await expect(button(page, end).or(ready).or(highest).first()).toBeVisible();
    if (await button(page, end).isVisible()) return;
    if (await highest.isVisible()) await (by === 'mouse' ? highest.click() : page.keyboard.press('a'));
    await expect(ready).toBeVisible();
    await press((await button(page, /^Bank/).isEnabled()) ? /^Bank/ : /^Roll \d/);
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
